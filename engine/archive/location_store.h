#pragma once

#include "archive/schema.h"

#include <optional>
#include <string>

namespace perigist {

using SourceId = std::int64_t;
using FileId = std::int64_t;

struct KnownFile {
    FileId id = 0;
    SourceId source = 0;
    std::optional<Hash> stamp; ///< Set if every document of the file was stored when it had this stamp.
    std::int64_t documents = 0;
};

/// A place where a document was found.
struct Location {
    Hash key = 0; ///< What makes it the same place in the next import.
    DocumentKey document = 0;
    FileId file = 0;
    std::string record;   ///< The record's id, if it has one.
    std::size_t line = 0; ///< Of a record; 0 for a whole file.
};

/// Sources, their files, and where in them each document is. Writing needs a transaction around it.
class LocationStore {
public:
    explicit LocationStore(Database& database) : database_(&database) {}

    [[nodiscard]] std::optional<SourceId> findSource(const std::string& name);
    /// Adds the source if it is new.
    [[nodiscard]] SourceId sourceNamed(const std::string& name);

    [[nodiscard]] std::optional<KnownFile> findFile(const std::string& path);
    /// Adds the file if its id is 0. Returns the id.
    FileId saveFile(const std::string& path, const KnownFile& file);

    /// 0 if the place is new.
    [[nodiscard]] DocumentKey documentAt(Hash key);
    [[nodiscard]] std::int64_t countLocations(DocumentKey document);
    void saveLocation(const Location& location);

private:
    Database* database_;
};

} // namespace perigist
