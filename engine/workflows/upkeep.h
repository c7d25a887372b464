#pragma once

#include "core/job_control.h"
#include "workflows/engine.h"

// Checking, repairing, copying and restoring whole archives.

namespace perigist {

struct CheckReport {
    std::vector<Problem> problems;
    std::vector<Problem> repaired;
};

/// Changes nothing, and holds up no other user of the archive. Throws only if the file cannot be used as an archive
/// for another reason than damage.
[[nodiscard]] CheckReport checkArchive(const std::filesystem::path& archive, const JobControl& control);

/// If a check finds a problem, rebuilds all that is derived from the texts and the user's decisions, and checks again.
/// An archive that has lost a text is left as it is.
CheckReport repairArchive(const Engine& shipped, const std::filesystem::path& archive, const JobControl& control);

/// These write a new file, which appears only once it is whole, and return the number of its documents.
std::int64_t backUpArchive(const std::filesystem::path& archive, const std::filesystem::path& file,
                           const JobControl& control);
std::int64_t exportArchive(const std::filesystem::path& archive, const std::filesystem::path& file,
                           const JobControl& control);
/// From a backup or an export.
std::int64_t restoreArchive(const Engine& shipped, const std::filesystem::path& file,
                            const std::filesystem::path& archive, const JobControl& control);

} // namespace perigist
