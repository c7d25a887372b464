#pragma once

#include "core/job_control.h"
#include "workflows/engine.h"

namespace perigist {

struct ImportRequest {
    std::vector<std::string> paths;
    std::string source; ///< The source that the paths continue. If empty, each path is a source.
    bool keepLabels = false;
};

struct ImportReport {
    std::int64_t added = 0;
    std::int64_t updated = 0;
    std::int64_t unchanged = 0;
    std::int64_t duplicates = 0;
    std::int64_t refused = 0;

    [[nodiscard]] std::int64_t found() const { return added + updated + unchanged + duplicates + refused; }
};

/// Reads, analyses and stores what is new or changed, and creates the archive if need be. If it is stopped, what it
/// has stored stays, and running it again does the rest.
ImportReport importPaths(const Engine& engine, const std::filesystem::path& archive, const ImportRequest& request,
                         const JobControl& control);

} // namespace perigist
