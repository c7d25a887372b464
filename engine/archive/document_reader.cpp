#include "archive/document_reader.h"

#include "text/decoding.h"

namespace perigist {
namespace {

void needRow(Rows& rows) {
    if (!rows.next()) {
        throw Error(Fault::DocumentGone);
    }
}

/// A document with several locations goes by the one where it was found last, as an earlier one may have moved.
std::string idOf(Database& database, DocumentKey key) {
    Rows rows = database.query("SELECT record, path, line FROM locations JOIN files ON files.id = file "
                               "WHERE document = ? ORDER BY locations.id DESC LIMIT 1",
                               {key});
    needRow(rows);
    if (!rows.isNull(0)) {
        return rows.text(0);
    }
    return toValidUtf8(rows.bytes(1)) + (rows.isNull(2) ? "" : '#' + rows.text(2));
}

} // namespace

DocumentKey findDocument(Database& database, Hash fingerprint) {
    return database.number("SELECT id FROM documents WHERE fingerprint = ?", {fingerprint});
}

DocumentKey lastDocumentKey(Database& database) {
    return database.number("SELECT max(id) FROM documents");
}

DocumentHeader readHeader(Database& database, DocumentKey key) {
    Rows rows = database.query("SELECT caption, first_day, last_day, labels, intents FROM documents "
                               "JOIN profiles ON profiles.id = profile WHERE documents.id = ?",
                               {key});
    needRow(rows);
    return {.key = key,
            .id = idOf(database, key),
            .caption = rows.text(0),
            .date = dateFromStored(rows.number<Day>(1), rows.number<Day>(2)),
            .labels = unpackNames(rows.bytes(3)),
            .intents = unpackNames(rows.bytes(4))};
}

PackedContent readContent(Database& database, DocumentKey key) {
    Rows rows = database.query("SELECT title, text, outline FROM contents WHERE document = ?", {key});
    needRow(rows);
    return {rows.text(0), rows.text(1), rows.text(2)};
}

StoredDocument readDocument(Database& database, DocumentKey key) {
    Rows results = database.query("SELECT language, grades, summary FROM documents JOIN profiles ON profiles.id = "
                                  "profile JOIN analyses ON document = documents.id WHERE documents.id = ?",
                                  {key});
    needRow(results);
    StoredDocument stored{.header = readHeader(database, key),
                          .document = unpackContent(readContent(database, key)),
                          .language = results.text(0),
                          .grades = unpackGrades(results.bytes(1)),
                          .summary = unpackSummary(results.bytes(2))};
    for (Rows rows = database.query("SELECT name, value FROM fields WHERE document = ? ORDER BY name, value", {key});
         rows.next();) {
        stored.document.fields.push_back({rows.text(0), rows.text(1)});
    }
    for (Rows rows = database.query("SELECT path FROM locations JOIN files ON files.id = file WHERE document = ? "
                                    "GROUP BY file ORDER BY max(locations.id) DESC",
                                    {key});
         rows.next();) {
        stored.paths.push_back(rows.text(0));
    }
    return stored;
}

std::vector<ProfiledDocument> documentsAfter(Database& database, DocumentKey key, std::size_t count) {
    std::vector<ProfiledDocument> documents;
    for (Rows rows = database.query("SELECT id, profile FROM documents WHERE id > ? ORDER BY id LIMIT ?", {key, count});
         rows.next();) {
        documents.push_back({rows.number(0), rows.number(1)});
    }
    return documents;
}

} // namespace perigist
