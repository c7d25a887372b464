#include "archive/location_store.h"

#include "formats/reader_protocol.h"

namespace perigist {

absl::flat_hash_map<std::string, KnownFile> LocationStore::filesWithin(const std::string& root) {
    const auto [from, to] = boundsBelow(root);
    absl::flat_hash_map<std::string, KnownFile> files;
    for (Rows rows =
             database_->query("SELECT path, id, source, folder, size, modified, stamp, documents, offline, "
                              "id IN (SELECT file FROM notices) FROM files WHERE path = ? OR (path >= ? AND path < ?)",
                              {root, from, to});
         rows.next();) {
        const std::optional<Hash> stamp = rows.isNull(6) ? std::nullopt : std::optional(rows.number<Hash>(6));
        files[rows.text(0)] = {rows.number(1),     rows.number(2), rows.text(3),   rows.number<std::uint64_t>(4),
                               rows.number(5),     stamp,          rows.number(7), rows.number(8) != 0,
                               rows.number(9) != 0};
    }
    return files;
}

FileId LocationStore::saveFile(const std::string& path, const KnownFile& file) {
    const Value stamp = file.stamp ? Value(*file.stamp) : nullptr;
    if (file.id == 0) {
        return database_->insert(
            "INSERT INTO files VALUES(NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
            {path, file.source, file.folder, file.size, file.modified, stamp, file.documents, file.offline});
    }
    database_->execute(
        "UPDATE files SET source = ?, size = ?, modified = ?, stamp = ?, documents = ?, offline = ? WHERE id = ?",
        {file.source, file.size, file.modified, stamp, file.documents, file.offline, file.id});
    return file.id;
}

void LocationStore::setOffline(FileId file, bool offline) {
    database_->execute("UPDATE files SET offline = ? WHERE id = ?", {offline, file});
}

std::int64_t LocationStore::countOfflineWithin(const std::string& root) {
    const auto [from, to] = boundsBelow(root);
    return database_->number("SELECT count(*) FROM files WHERE offline AND (path = ? OR (path >= ? AND path < ?))",
                             {root, from, to});
}

void LocationStore::forgetEmptyFiles(bool onlyOffline) {
    database_->execute("DELETE FROM files WHERE (offline OR NOT ? AND stamp IS NULL) AND NOT EXISTS (SELECT 1 FROM "
                       "locations WHERE file = files.id)",
                       {onlyOffline});
    database_->execute("DELETE FROM notices WHERE NOT EXISTS (SELECT 1 FROM files WHERE files.id = file)");
}

std::vector<Notice> LocationStore::noticesOf(FileId file) {
    std::vector<Notice> notices;
    for (Rows rows = database_->query("SELECT id, problem, refused FROM notices WHERE file = ? ORDER BY rowid", {file});
         rows.next();) {
        ByteReader problem(rows.bytes(1));
        notices.push_back({rows.text(0), readProblem(problem), rows.number(2) != 0});
    }
    return notices;
}

void LocationStore::addNotice(FileId file, const Notice& notice) {
    ByteWriter problem;
    writeProblem(problem, notice.problem);
    database_->execute("INSERT INTO notices VALUES(?, ?, ?, ?)",
                       {file, notice.id, Blob{problem.take()}, notice.refused});
}

void LocationStore::clearNotices(FileId file) {
    database_->execute("DELETE FROM notices WHERE file = ?", {file});
}

std::optional<StoredLocation> LocationStore::locationAt(Hash key) {
    std::vector<StoredLocation> found = locationsWhere("key = ?", static_cast<std::int64_t>(key), 1);
    return found.empty() ? std::nullopt : std::optional(std::move(found[0]));
}

std::vector<StoredLocation> LocationStore::locationsOf(DocumentKey document, std::int64_t most) {
    return locationsWhere("document = ? ORDER BY locations.id DESC", document, most);
}

std::vector<StoredLocation> LocationStore::locationsIn(FileId file, std::int64_t most) {
    return locationsWhere("file = ?", file, most);
}

void LocationStore::changeKey(Hash key, Hash newKey) {
    database_->execute("UPDATE OR REPLACE locations SET key = ? WHERE key = ?", {newKey, key});
}

void LocationStore::markDeleted(const StoredLocation& location) {
    // Another mail or row has its number now.
    database_->execute("UPDATE locations SET deleted = 1, part = part || ' (deleted)' WHERE key = ?", {location.key});
}

std::vector<StoredLocation> LocationStore::locationsOfSource(SourceId source, std::int64_t most) {
    return locationsWhere("source = ?", source, most);
}

void LocationStore::saveLocation(const Location& location) {
    database_->execute("INSERT INTO locations VALUES(NULL, ?1, ?2, ?3, nullif(?4, ''), ?5, 0) "
                       "ON CONFLICT DO UPDATE SET document = ?2, file = ?3, part = ?5, deleted = 0",
                       {location.key, location.document, location.file, location.record, location.part});
}

void LocationStore::removeLocation(const StoredLocation& location) {
    database_->execute("DELETE FROM locations WHERE key = ?", {location.key});
    database_->execute("UPDATE files SET stamp = NULL WHERE id = ?", {location.file});
}

void LocationStore::updateFolders(DocumentKey document, DocumentStore& documents) {
    documents.removeFields(document, folderField);
    for (const StoredLocation& location : locationsOf(document)) {
        documents.addField(document, {folderField, location.folder});
    }
}

void LocationStore::rememberRemoved(DocumentKey document) {
    database_->execute("INSERT OR IGNORE INTO removed SELECT fingerprint FROM documents WHERE id = ?", {document});
    database_->execute("INSERT OR IGNORE INTO removed SELECT key FROM locations WHERE document = ? AND record NOT NULL",
                       {document});
}

std::vector<Hash> LocationStore::removedMarks() {
    std::vector<Hash> marks;
    for (Rows rows = database_->query("SELECT mark FROM removed"); rows.next();) {
        marks.push_back(rows.number<Hash>(0));
    }
    return marks;
}

void LocationStore::forgetRemoved(Hash mark) {
    database_->execute("DELETE FROM removed WHERE mark = ?", {mark});
}

std::vector<StoredLocation> LocationStore::locationsWhere(std::string_view condition, std::int64_t value,
                                                          std::int64_t most) {
    const std::string sql = "SELECT key, document, deleted, file, path, folder, modified FROM locations JOIN files ON "
                            "files.id = file WHERE " +
                            std::string(condition) + " LIMIT ?";
    std::vector<StoredLocation> locations;
    for (Rows rows = database_->query(sql, {value, most}); rows.next();) {
        locations.push_back({rows.number<Hash>(0), rows.number(1), rows.number(2) != 0, rows.number(3), rows.text(4),
                             rows.text(5), rows.number(6)});
    }
    return locations;
}

} // namespace perigist
