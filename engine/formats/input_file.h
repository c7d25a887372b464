#pragma once

#include "core/job_control.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace perigist {

inline constexpr std::string_view standardInput = "-";

/// A file found under one of the paths that the user gave.
struct InputFile {
    std::string path;            ///< Starts with that path, as it was given.
    std::uint32_t root = 0;      ///< Which of the paths it was.
    std::uint32_t belowRoot = 0; ///< Where the part below that path starts; the end, for the path itself.
    std::uint64_t size = 0;
    std::int64_t modified = 0;      ///< Nanoseconds since 1970.
    std::optional<Problem> refusal; ///< Why it cannot be read at all. It may then be a folder.

    [[nodiscard]] std::string_view name() const { return std::string_view(path).substr(path.rfind('/') + 1); }
    /// The folders between its root and the file, joined by "/".
    [[nodiscard]] std::string_view subfolder() const;
};

/// Lists the files under each path, by name, with "-" for standard input. Hidden files, files whose name starts with
/// `ownFiles` and folders that were met before are left out below a path. Links are followed.
[[nodiscard]] std::vector<InputFile> findInputFiles(std::span<const std::string> paths, const JobControl& control,
                                                    const std::string& ownFiles = {});

/// The absolute path without links, dots or a final slash, by which an archive knows a file or folder.
[[nodiscard]] std::string canonicalPath(const std::string& path);

} // namespace perigist
