#pragma once

#include "archive/database.h"
#include "core/job_control.h"
#include "formats/read_options.h"

namespace perigist {

using SourceId = std::int64_t;

/// Folders or exports that are imported again and again, and how.
struct Source {
    SourceId id = 0;
    std::string name; ///< Its first path, unless the user named it.
    ReadOptions options;
    bool keepLabels = false;
    bool watched = false;
    std::vector<std::string> roots; ///< Canonical.
};

struct SourceState {
    Source source;
    std::int64_t scanned = 0; ///< When its last import ended, in seconds since 1970; 0 if none has.
    std::int64_t added = 0;   ///< By that import.
    std::int64_t updated = 0;
    std::int64_t documents = 0;
    std::int64_t refused = 0;
    std::int64_t skipped = 0; ///< Files and folders.
    std::int64_t offline = 0; ///< Files.
};

struct FileNote {
    enum class Kind : std::uint8_t { Refused, Warning, Offline, Skipped };

    Kind kind{};
    std::string id;
    std::optional<Problem> problem; ///< For the first two kinds.
};

[[nodiscard]] const char* nameOf(FileNote::Kind kind);

/// Writing needs a transaction around it.
class SourceStore {
public:
    explicit SourceStore(Database& database) : database_(&database) {}

    [[nodiscard]] std::vector<Source> all();
    /// By its name, or by one of its paths.
    [[nodiscard]] std::optional<Source> find(const std::string& name);
    /// The same, but throws UnknownName.
    [[nodiscard]] Source named(const std::string& name);
    /// Adds the source if its id is 0, and then sets that. Its roots are taken from any other source.
    void save(Source& source);
    void setWatched(SourceId source, bool watched);
    void recordScan(SourceId source, std::int64_t added, std::int64_t updated);
    /// Replaces what is recorded as skipped below a root.
    void setSkipped(SourceId source, const std::string& root, const std::vector<std::string>& paths);
    /// Its files must have no locations left.
    void remove(SourceId source);

    [[nodiscard]] std::vector<SourceState> states();
    [[nodiscard]] std::vector<FileNote> fileNotes(SourceId source);

private:
    Database* database_;
};

/// Whether a canonical path is `root` or below it.
[[nodiscard]] bool isWithinRoot(std::string_view path, std::string_view root);

/// The bounds between which the paths below a root sort.
[[nodiscard]] std::pair<std::string, std::string> boundsBelow(const std::string& root);

} // namespace perigist
