#pragma once

#include "core/job_control.h"
#include "workflows/engine.h"

#include <optional>

namespace perigist {

/// Settings that the user gave this time. The others stay as the source has them.
struct SourceChanges {
    std::optional<DateOrder> dateOrder;
    std::optional<std::string> encoding;
    std::optional<bool> ocr;
    std::optional<bool> sheetRows;
    std::array<std::optional<std::string>, columnRoleNames.size()> columns;
    std::optional<std::vector<std::string>> skip; ///< Besides the usual patterns, for hidden files and the like.
    std::optional<bool> hidden;                   ///< Whether to do without those.
    std::optional<bool> keepLabels;

    /// Throws UnknownEncoding.
    [[nodiscard]] ReadOptions appliedTo(ReadOptions options) const;
};

struct ImportRequest {
    std::vector<std::string> paths;
    std::string source; ///< The source that the paths continue. If empty, each path is a source, or within one.
    SourceChanges changes;
};

struct RescanRequest {
    std::vector<std::string> sources; ///< By name or path. None stands for all.
    SourceChanges changes;
    bool onlySettled = false; ///< Leaves files that are still being written for the next time.
};

struct ImportReport {
    std::int64_t added = 0;
    std::int64_t updated = 0;
    std::int64_t unchanged = 0;
    std::int64_t duplicates = 0;
    std::int64_t refused = 0;
    std::int64_t moved = 0;   ///< Among the unchanged.
    std::int64_t skipped = 0; ///< Files and folders left out by a pattern, and documents that the user removed.
    std::int64_t offline = 0; ///< Files that are gone. Their documents stay.

    [[nodiscard]] std::int64_t found() const { return added + updated + unchanged + duplicates + refused; }
    /// Whether a look at watched folders is worth telling of.
    [[nodiscard]] bool hasNews() const { return added + updated + duplicates + moved > 0; }
};

/// Reads, analyses and stores what is new or changed, and creates the archive if need be. If it is stopped, what it
/// has stored stays, and running it again does the rest.
ImportReport importPaths(const Engine& engine, const std::filesystem::path& archive, const ImportRequest& request,
                         const JobControl& control);

/// The same for the paths that sources remember, except that documents which the user removed stay out.
ImportReport rescan(const Engine& engine, const std::filesystem::path& archive, const RescanRequest& request,
                    const JobControl& control);

} // namespace perigist
