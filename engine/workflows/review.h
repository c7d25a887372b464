#pragma once

// Reviews of summaries. Like corrections, they are saved at once, and undoCorrection() takes them back.

#include "archive/filter.h"
#include "core/job_control.h"
#include "workflows/review_sheet.h"

namespace perigist {

/// An edit withdraws an approval, so that nobody's name stands under sentences that they have not seen.
struct Decision {
    ReviewState verdict = ReviewState::Unreviewed;
    std::string reviewer; ///< By default the user's login name.
    std::string note;
};

/// Saves the sheet's chosen sentences. Throws EmptySummary, and SourceChanged if the sheet is no longer of the
/// document's text.
void saveReview(const Engine& engine, const std::filesystem::path& archive, const ReviewSheet& sheet,
                const Decision& decision);

struct ReviewChange {
    Decision decision;
    bool reset = false;           ///< Forget all decisions and edits, and do no more.
    std::optional<Budget> length; ///< Start again from the summarizer's choice.
    /// Numbers in the sheet, for one document only.
    std::vector<std::size_t> added;
    std::vector<std::size_t> dropped;
};

/// Returns the number of documents that it applied to. Throws NothingMatches, NeedsOneDocument, UnknownSentence and
/// EmptySummary, and then has changed nothing.
std::int64_t reviewDocuments(const Engine& engine, const std::filesystem::path& archive, const Filter& filter,
                             const ReviewChange& change, const JobControl& control);

/// Keeps sentences out of every summary and digest of the archive, or lets them in again. Case and punctuation do not
/// matter. Throws EmptyName for one without words.
void markBoilerplate(const std::filesystem::path& archive, const std::vector<std::string>& sentences, bool marked);

} // namespace perigist
