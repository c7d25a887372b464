#pragma once

#include "core/job_control.h"
#include "formats/read_options.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace perigist {

inline constexpr std::string_view standardInput = "-";

/// A path that the user gave, and how to read what is under it.
struct InputRoot {
    std::string path;
    ReadOptions options;
    std::string within; ///< If set, the start of the path: a folder that counts as the root for names and patterns.
};

/// A file found under a root, which it refers to.
struct InputFile {
    std::string path;            ///< Starts with the root's path, as it was given.
    std::uint32_t root = 0;      ///< Which of the roots it was.
    std::uint32_t belowRoot = 0; ///< Where the part below the root starts; the end, for the root itself.
    const ReadOptions* options = nullptr;
    std::uint64_t size = 0;
    std::int64_t modified = 0;      ///< Nanoseconds since 1970.
    bool isRoot = false;            ///< It is the path that was given.
    std::optional<Problem> refusal; ///< Why it cannot be read at all. It may then be a folder.

    /// The folders between its root and the file, joined by "/".
    [[nodiscard]] std::string_view subfolder() const;
    /// The path from the name of the root folder on; for a root, from the folder that it is in. The folders further
    /// up say nothing about the file.
    [[nodiscard]] std::string_view fromRootFolder() const;
};

struct FoundFiles {
    std::vector<InputFile> files;   ///< By name.
    std::vector<InputFile> skipped; ///< Files and folders that a pattern left out.
};

/// Lists the files under each root, with "-" for standard input. Links are followed, but no folder twice. The archive
/// `ownFiles` and its side files are left out.
[[nodiscard]] FoundFiles findInputFiles(std::span<const InputRoot> roots, const JobControl& control,
                                        const std::string& ownFiles = {});

/// For a path below a root, or within a ZIP file. See ReadOptions::skip.
[[nodiscard]] bool fitsSkipPattern(const std::string& path, const std::string& pattern);

[[nodiscard]] std::vector<InputRoot> rootsOf(const std::vector<std::string>& paths, const ReadOptions& options);

/// The absolute path without links, dots or a final slash, by which an archive knows a file or folder.
[[nodiscard]] std::string canonicalPath(const std::string& path);

} // namespace perigist
