#pragma once

#include "core/job_control.h"
#include "workflows/engine.h"

// Checking and repairing whole archives.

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

/// Rebuilds all of that without checking, in an archive that nobody else has open.
void rebuildArchive(const Engine& shipped, const std::filesystem::path& archive, const JobControl& control);

} // namespace perigist
