#pragma once

#include "core/job_control.h"
#include "workflows/engine.h"

// Copying and restoring whole archives.

namespace perigist {

/// These write a new file, which appears only once it is whole, and return the number of its documents.
std::int64_t backUpArchive(const std::filesystem::path& archive, const std::filesystem::path& file,
                           const JobControl& control);
std::int64_t exportArchive(const std::filesystem::path& archive, const std::filesystem::path& file,
                           const JobControl& control);
/// From a backup or an export.
std::int64_t restoreArchive(const Engine& shipped, const std::filesystem::path& file,
                            const std::filesystem::path& archive, const JobControl& control);

} // namespace perigist
