#pragma once

#include "core/job_control.h"
#include "workflows/archive_analyst.h"

namespace perigist {

enum class Staleness : std::uint8_t { SearchIndex, Any };

/// Brings stale results up to date and returns how many documents had them. The caller holds the job lock.
/// Each batch is committed, so a stopped run goes on where it was.
std::int64_t refreshStale(Database& database, const ArchiveAnalyst& analyst, Staleness which,
                          const JobControl& control);

/// The same as a job of its own, for after corrections, an upgrade, an edited dictionary or a stopped training.
std::int64_t reanalyse(const Engine& engine, const std::filesystem::path& archive, const JobControl& control);

} // namespace perigist
