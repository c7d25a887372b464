#pragma once

// Taking documents out of an archive. Each function returns how many.

#include "archive/filter.h"
#include "core/job_control.h"
#include "workflows/engine.h"

namespace perigist {

/// These two delete, and then purge. If they are stopped, what they deleted stays deleted, and purge() does the rest.
std::int64_t removeDocuments(const Engine& engine, const std::filesystem::path& archive, const Filter& filter,
                             const JobControl& control);
/// Documents that another source has too are kept.
std::int64_t removeSource(const Engine& engine, const std::filesystem::path& archive, const std::string& source,
                          const JobControl& control);

/// Clears the words of deleted documents from the archive's file and its classifier, if that has not been done.
void purge(const Engine& engine, const std::filesystem::path& archive, const JobControl& control);

} // namespace perigist
