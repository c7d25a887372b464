#pragma once

// What the user changes in an archive. Each returns the number of documents that it applied to.

#include "archive/filter.h"
#include "core/job_control.h"

#include <filesystem>

namespace perigist {

struct Correction {
    std::optional<Date> date;
    bool restoreDate = false; ///< To the one that was found.
    std::optional<std::vector<std::string>> labels;
};

/// Saved at once, also while a job runs on the archive.
std::int64_t correctDocuments(const std::filesystem::path& archive, const Filter& filter, const Correction& correction);

/// These two delete, and then purge. If they are stopped, what they deleted stays deleted, and purge() does the rest.
std::int64_t removeDocuments(const std::filesystem::path& archive, const Filter& filter, const JobControl& control);
/// Documents that another source has too are kept.
std::int64_t removeSource(const std::filesystem::path& archive, const std::string& source, const JobControl& control);

/// Clears the words of deleted documents from the archive's file, if that has not been done.
void purge(const std::filesystem::path& archive, const JobControl& control);

} // namespace perigist
