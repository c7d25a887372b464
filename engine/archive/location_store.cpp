#include "archive/location_store.h"

namespace perigist {

std::optional<SourceId> LocationStore::findSource(const std::string& name) {
    const SourceId known = database_->number("SELECT id FROM sources WHERE name = ?", {name});
    return known != 0 ? std::optional(known) : std::nullopt;
}

SourceId LocationStore::sourceNamed(const std::string& name) {
    const std::optional<SourceId> known = findSource(name);
    return known ? *known : database_->insert("INSERT INTO sources(name) VALUES(?)", {name});
}

std::optional<KnownFile> LocationStore::findFile(const std::string& path) {
    Rows rows = database_->query("SELECT id, source, stamp, documents FROM files WHERE path = ?", {path});
    if (!rows.next()) {
        return std::nullopt;
    }
    return KnownFile{rows.number(0), rows.number(1),
                     rows.isNull(2) ? std::nullopt : std::optional(rows.number<Hash>(2)), rows.number(3)};
}

FileId LocationStore::saveFile(const std::string& path, const KnownFile& file) {
    const Value stamp = file.stamp ? Value(*file.stamp) : nullptr;
    if (file.id == 0) {
        return database_->insert("INSERT INTO files VALUES(NULL, ?, ?, ?, ?)",
                                 {path, file.source, stamp, file.documents});
    }
    database_->execute("UPDATE files SET source = ?, stamp = ?, documents = ? WHERE id = ?",
                       {file.source, stamp, file.documents, file.id});
    return file.id;
}

DocumentKey LocationStore::documentAt(Hash key) {
    return database_->number("SELECT document FROM locations WHERE key = ?", {key});
}

std::int64_t LocationStore::countLocations(DocumentKey document) {
    return database_->number("SELECT count(*) FROM locations WHERE document = ?", {document});
}

void LocationStore::saveLocation(const Location& location) {
    database_->execute("INSERT INTO locations VALUES(NULL, ?1, ?2, ?3, nullif(?4, ''), nullif(?5, 0)) "
                       "ON CONFLICT DO UPDATE SET document = ?2, file = ?3, line = nullif(?5, 0)",
                       {location.key, location.document, location.file, location.record, location.line});
}

} // namespace perigist
