#pragma once

#include "core/job_control.h"
#include "workflows/engine.h"

namespace perigist {

/// The sample has an archive of its own, so that it never mixes with the user's documents.
[[nodiscard]] std::filesystem::path sampleArchivePath();

/// Trains on the sample's class folders and imports its documents. Doing it again changes nothing.
/// Throws FileExists for an archive with the user's own.
void buildSample(const Engine& engine, const std::filesystem::path& archive, const JobControl& control);

} // namespace perigist
