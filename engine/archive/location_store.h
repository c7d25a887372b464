#pragma once

#include "archive/document_store.h"
#include "archive/source_store.h"

#include <absl/container/flat_hash_map.h>

namespace perigist {

using FileId = std::int64_t;

/// The field that says which folder a document's file is in.
inline constexpr const char* folderField = "folder";

struct KnownFile {
    FileId id = 0;
    SourceId source = 0;
    std::string folder;
    std::uint64_t size = 0;
    std::int64_t modified = 0;
    std::optional<Hash> stamp;  ///< Set if the file was read to its end when it had this stamp.
    std::int64_t documents = 0; ///< Without the refused.
    bool offline = false;
    bool hasNotices = false;
};

/// A place where a document was found.
struct Location {
    Hash key = 0; ///< What makes it the same place in the next import.
    DocumentKey document = 0;
    FileId file = 0;
    std::string record; ///< The record's id, if it has one.
    std::string part;
};

struct StoredLocation {
    Hash key = 0;
    DocumentKey document = 0;
    bool deleted = false; ///< From its file.
    FileId file = 0;
    std::string path;
    std::string folder;
    std::int64_t modified = 0;
};

/// Files, and where in them each document is. Writing needs a transaction around it.
class LocationStore {
public:
    explicit LocationStore(Database& database) : database_(&database) {}

    /// By path: the root itself, or the files below it.
    [[nodiscard]] absl::flat_hash_map<std::string, KnownFile> filesWithin(const std::string& root);
    /// Adds the file if its id is 0. Returns the id.
    FileId saveFile(const std::string& path, const KnownFile& file);
    void setOffline(FileId file, bool offline);
    [[nodiscard]] std::int64_t countOfflineWithin(const std::string& root);
    /// Forgets the files that hold no document, if they are gone or would be read again anyway.
    void forgetEmptyFiles(bool onlyOffline);

    [[nodiscard]] std::vector<Notice> noticesOf(FileId file);
    void addNotice(FileId file, const Notice& notice);
    void clearNotices(FileId file);

    [[nodiscard]] std::optional<StoredLocation> locationAt(Hash key);
    /// The newest first.
    [[nodiscard]] std::vector<StoredLocation> locationsOf(DocumentKey document, std::int64_t most = -1);
    [[nodiscard]] std::vector<StoredLocation> locationsIn(FileId file, std::int64_t most = -1);
    [[nodiscard]] std::vector<StoredLocation> locationsOfSource(SourceId source, std::int64_t most);
    void changeKey(Hash key, Hash newKey);
    void markDeleted(const StoredLocation& location);
    void saveLocation(const Location& location);
    /// Its file is then read again by the next import.
    void removeLocation(const StoredLocation& location);
    /// After a document has lost a location, makes its "folder" field agree with those that are left.
    void updateFolders(DocumentKey document, DocumentStore& documents);

    /// Keeps the fingerprint and record keys of a document that the user is removing.
    void rememberRemoved(DocumentKey document);
    [[nodiscard]] std::vector<Hash> removedMarks();
    void forgetRemoved(Hash mark);

private:
    [[nodiscard]] std::vector<StoredLocation> locationsWhere(std::string_view condition, std::int64_t value,
                                                             std::int64_t most);

    Database* database_;
};

} // namespace perigist
