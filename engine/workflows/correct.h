#pragma once

// The user's corrections. They are saved at once, also while a job runs on the archive, and `bayes` knows them from
// then on. Stored results are stale until reanalyse() has run.

#include "archive/filter.h"
#include "core/hash.h"

#include <filesystem>
#include <span>

namespace perigist {

struct Correction {
    std::optional<Date> date;
    bool restoreDate = false; ///< To the one that was found.
    std::optional<std::vector<std::string>> labels;
    bool restoreLabels = false; ///< To the classifier's, which forgets the document.
    std::optional<std::vector<std::string>> intents;
    bool restoreIntents = false;
};

/// Returns the number of documents that it applied to. Throws NothingMatches.
std::int64_t correctDocuments(const std::filesystem::path& archive, const Filter& filter, const Correction& correction);

/// Gives examples other classes; with none they are left out of training. It holds when their folder is read again.
/// Without a list they have their folder's again.
std::int64_t refileExamples(const std::filesystem::path& archive, std::span<const Hash> fingerprints,
                            const std::optional<std::vector<std::string>>& labels);

/// Keeps a filter in the archive under a name; nothing removes it. Throws EmptyName.
void nameFilter(const std::filesystem::path& archive, const std::string& name, const std::optional<Filter>& filter);

/// The examples with these ids. Throws UnknownExample.
[[nodiscard]] std::vector<Hash> examplesNamed(const std::filesystem::path& archive,
                                              const std::vector<std::string>& ids);

/// Takes back the last correction, refiling or review that still stands. Returns the keys of the documents that it had
/// changed, with a 0 for each other thing. Throws NothingToUndo.
std::vector<std::int64_t> undoCorrection(const std::filesystem::path& archive);

} // namespace perigist
