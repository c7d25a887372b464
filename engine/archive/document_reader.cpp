#include "archive/document_reader.h"

#include "archive/cards.h"
#include "archive/review_store.h"
#include "text/decoding.h"

namespace perigist {
namespace {

void needRow(Rows& rows) {
    if (!rows.next()) {
        throw Error(Fault::DocumentGone);
    }
}

/// A document with several locations goes by the latest one that is still there.
void readLocation(Database& database, DocumentHeader& header) {
    Rows rows =
        database.query("SELECT record, path, part, offline OR deleted FROM locations JOIN files ON files.id = file "
                       "WHERE document = ? ORDER BY 4, locations.id DESC LIMIT 1",
                       {header.key});
    needRow(rows);
    header.id = rows.isNull(0) ? toValidUtf8(rows.bytes(1)) + rows.text(2) : rows.text(0);
    header.offline = rows.number(3) != 0;
}

} // namespace

DocumentKey findDocument(Database& database, Hash fingerprint) {
    return database.number("SELECT id FROM documents WHERE fingerprint = ?", {fingerprint});
}

std::vector<DocumentKey> documentsWithIds(Database& database, std::span<const std::string> ids) {
    std::vector<DocumentKey> keys;
    const auto add = [&](Rows rows) {
        while (rows.next()) {
            keys.push_back(rows.number(0));
        }
    };
    for (const std::string& id : ids) {
        add(database.query("SELECT document FROM locations WHERE record = ?", {id}));
        if (id.contains("\uFFFD")) { // It stands for bytes of a path that are not UTF-8.
            for (Rows rows = database.query(
                     "SELECT document, path, part FROM locations JOIN files ON files.id = file WHERE record IS NULL");
                 rows.next();) {
                if (toValidUtf8(rows.bytes(1)) + rows.text(2) == id) {
                    keys.push_back(rows.number(0));
                }
            }
            continue;
        }
        // Any other id is a path and a part, which is empty or starts with one of these.
        for (std::size_t end = 0; end < id.size();) {
            end = std::min(id.find_first_of("#/ ", end + 1), id.size());
            add(database.query("SELECT document FROM files CROSS JOIN locations ON file = files.id "
                               "WHERE path = ? AND part = ? AND record IS NULL",
                               {id.substr(0, end), id.substr(end)}));
        }
    }
    return keys;
}

DocumentKey lastDocumentKey(Database& database) {
    return database.number("SELECT max(id) FROM documents");
}

std::optional<Date> readChosenDate(Database& database, DocumentKey key) {
    Rows rows = database.query("SELECT first_day, last_day FROM chosen_dates WHERE document = ?", {key});
    return rows.next() ? std::optional(Date{rows.number<Day>(0), rows.number<Day>(1)}) : std::nullopt;
}

std::optional<std::vector<std::string>> readChosenIntents(Database& database, DocumentKey key) {
    Rows rows = database.query("SELECT intents FROM chosen_intents WHERE document = ?", {key});
    return rows.next() ? std::optional(unpackNames(rows.bytes(0))) : std::nullopt;
}

std::vector<DocumentKey> documentsWithChosenIntents(Database& database) {
    std::vector<DocumentKey> keys;
    for (Rows rows = database.query("SELECT document FROM chosen_intents"); rows.next();) {
        keys.push_back(rows.number(0));
    }
    return keys;
}

std::vector<std::string> readFieldNames(Database& database) {
    std::vector<std::string> names;
    for (Rows rows = database.query("SELECT name FROM field_names"); rows.next();) {
        names.push_back(rows.text(0));
    }
    return names;
}

std::vector<DocumentKey> documentsWithToken(Database& database, const std::string& token, std::size_t count) {
    std::vector<DocumentKey> keys;
    for (Rows rows = database.query("SELECT rowid FROM search WHERE search MATCH ? LIMIT ?", {token, count});
         rows.next();) {
        keys.push_back(rows.number(0));
    }
    return keys;
}

std::vector<DocumentKey> documentsTeaching(Database& database, Hash lesson) {
    std::vector<DocumentKey> keys;
    for (Rows rows = database.query("SELECT document FROM chosen_labels WHERE lesson = ?", {lesson}); rows.next();) {
        keys.push_back(rows.number(0));
    }
    return keys;
}

DocumentHeader readHeader(Database& database, DocumentKey key) {
    Rows rows = database.query("SELECT caption, first_day, last_day, labels, intents, state FROM documents "
                               "JOIN profiles ON profiles.id = profile LEFT JOIN reviews ON document = documents.id "
                               "WHERE documents.id = ?",
                               {key});
    needRow(rows);
    DocumentHeader header{.key = key,
                          .caption = rows.text(0),
                          .date = dateFromStored(rows.number<Day>(1), rows.number<Day>(2)),
                          .labels = unpackNames(rows.bytes(3)),
                          .intents = unpackNames(rows.bytes(4)),
                          .review = static_cast<ReviewState>(rows.number(5)),
                          .judged = !rows.isNull(4)};
    readLocation(database, header);
    return header;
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
                          .grades = unpackClassification(results.bytes(1)).grades,
                          .labelsChosen = database.number("SELECT 1 FROM chosen_labels WHERE document = ?", {key}) != 0,
                          .review = ReviewStore(database).reviewOf(key),
                          .intentsChosen = readChosenIntents(database, key).has_value()};
    const bool reviewHolds = stored.review && stored.header.review != ReviewState::Stale;
    stored.summary = unpackSummary(reviewHolds ? stored.review->summary : results.bytes(2));
    const SentenceSet boilerplate = ReviewStore(database).boilerplate();
    std::erase_if(stored.summary.sentences, [&](const RankedSentence& one) { return boilerplate.contains(one.hash); });
    if (const std::optional<Date> chosen = readChosenDate(database, key)) {
        stored.document.dates.insert(stored.document.dates.begin(), {*chosen, DateOrigin::Correction});
    }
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

std::vector<GradedDocument> sampleGrades(Database& database, double share) {
    std::vector<GradedDocument> documents;
    forEachCard(database, {}, [&](DocumentKey key, Card card) {
        if (!card.isDrawn(share)) {
            return;
        }
        if (Rows rows = database.query("SELECT grades FROM analyses WHERE document = ? "
                                       "AND document NOT IN (SELECT document FROM chosen_labels)",
                                       {key});
            rows.next()) {
            documents.push_back({key, unpackClassification(rows.bytes(0)).grades});
        }
    });
    return documents;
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
