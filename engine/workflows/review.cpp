#include "workflows/review.h"

#include "archive/correction_log.h"
#include "archive/review_store.h"
#include "archive/selection.h"
#include "platform/platform.h"
#include "summarize/sentence_describer.h"
#include "text/unicode.h"
#include "workflows/archive_analyst.h"
#include "workflows/show.h"

#include <chrono>

namespace perigist {
namespace {

using Reviews = std::vector<std::pair<DocumentKey, std::optional<Review>>>;

Review reviewFrom(const Engine& engine, const ReviewSheet& sheet, const Decision& decision) {
    static const std::string user = platform::userName();
    const StoredDocument& stored = sheet.stored;
    Review review{.verdict = decision.verdict,
                  .edited = sheet.edited,
                  .reviewer = decision.reviewer.empty() ? user : decision.reviewer,
                  .time = std::chrono::system_clock::to_time_t(std::chrono::system_clock::now()),
                  .note = decision.note,
                  .textHash = hashBytes(stored.document.text),
                  .sentences = sheet.chosenRanges()};
    if (review.sentences.empty() && sheet.edited) {
        throw Error(Fault::EmptySummary);
    }
    if (decision.verdict == ReviewState::Unreviewed && stored.review) {
        // A flag stays while somebody mends the summary, and an approval stays if only a note is added.
        const Review& old = *stored.review;
        const bool same = old.textHash == review.textHash && old.sentences == review.sentences;
        review.verdict = same || old.verdict == ReviewState::Flagged ? old.verdict : review.verdict;
    }
    if (review.note.empty() && stored.review) {
        review.note = stored.review->note;
    }
    summarizeReviewed(engine, engine.analyze(stored.document, stored.language), stored.summary, review);
    return review;
}

/// In one short transaction, as the analysis has been done.
void storeReviews(Database& database, const Reviews& reviews) {
    DocumentStore documents(database);
    CorrectionLog log(database, documents);
    log.startStep();
    for (const auto& [key, review] : reviews) {
        log.noteDocument(key);
        ReviewStore(database).save(key, review);
        if (readHeader(database, key).review == ReviewState::Stale) {
            throw Error(Fault::SourceChanged);
        }
    }
    documents.commit();
}

void applyChange(const ReviewChange& change, ReviewSheet& sheet) {
    if (change.length) {
        sheet.chooseBest(*change.length);
        sheet.edited = true;
    }
    for (const std::size_t number : change.added) {
        sheet.choose(number, true);
    }
    for (const std::size_t number : change.dropped) {
        sheet.choose(number, false);
    }
}

} // namespace

void saveReview(const Engine& engine, const std::filesystem::path& archive, const ReviewSheet& sheet,
                const Decision& decision) {
    Database database(archive, Database::IfMissing::Fail);
    storeReviews(database, {{sheet.stored.header.key, reviewFrom(engine, sheet, decision)}});
}

std::int64_t reviewDocuments(const Engine& engine, const std::filesystem::path& archive, const Filter& filter,
                             const ReviewChange& change, const JobControl& control) {
    Database database(archive, Database::IfMissing::Fail);
    const std::vector<DocumentKey> keys = keysMatching(database, filter);
    if (keys.empty()) {
        throw Error(Fault::NothingMatches);
    }
    if (keys.size() > 1 && !(change.added.empty() && change.dropped.empty())) {
        throw Error(Fault::NeedsOneDocument, {std::to_string(keys.size())});
    }
    Reviews reviews;
    reviews.reserve(keys.size());
    if (change.reset) {
        std::ranges::for_each(keys, [&](DocumentKey key) { reviews.emplace_back(key, std::nullopt); });
    } else {
        const SentenceSet boilerplate = ReviewStore(database).boilerplate();
        forEachDocument(database, keys, control, [&](StoredDocument stored) -> InOrder {
            ReviewSheet sheet = makeReviewSheet(engine, std::move(stored), boilerplate);
            applyChange(change, sheet);
            return [&, key = sheet.stored.header.key, review = reviewFrom(engine, sheet, change.decision)] {
                reviews.emplace_back(key, review);
                control.report({Stage::Reclassifying, std::ssize(reviews),
                                static_cast<double>(reviews.size()) / static_cast<double>(keys.size())});
            };
        });
    }
    storeReviews(database, reviews);
    return std::ssize(keys);
}

void markBoilerplate(const std::filesystem::path& archive, const std::vector<std::string>& sentences, bool marked) {
    Database database(archive, Database::IfMissing::Fail);
    DocumentStore documents(database);
    CorrectionLog log(database, documents);
    log.startStep();
    for (const std::string& sentence : sentences) {
        if (sentenceHash(sentence) == 0) {
            throw Error(Fault::EmptyName);
        }
        log.noteSentence(collapseSpace(sentence));
        ReviewStore(database).markBoilerplate(collapseSpace(sentence), marked);
    }
    documents.commit();
}

} // namespace perigist
