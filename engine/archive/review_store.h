#pragma once

#include "archive/review.h"
#include "archive/schema.h"
#include "summarize/digest_material.h"

namespace perigist {

/// The reviews of summaries, and the sentences that are marked as boilerplate. Use it inside a transaction.
class ReviewStore {
public:
    explicit ReviewStore(Database& database) : database_(&database) {}

    [[nodiscard]] std::optional<Review> reviewOf(DocumentKey key);
    /// Nothing takes the document's review away.
    void save(DocumentKey key, const std::optional<Review>& review);
    /// Call it when the document's text may have changed.
    void checkStaleness(DocumentKey key);
    /// Replaces only what is computed, and only if the review still has these sentences.
    void updateSummary(DocumentKey key, const Review& review);

    [[nodiscard]] SentenceSet boilerplate();
    /// Sorted.
    [[nodiscard]] std::vector<std::string> boilerplateTexts();
    [[nodiscard]] bool isBoilerplate(const std::string& sentence);
    void markBoilerplate(const std::string& sentence, bool marked);

private:
    Database* database_;
};

/// A review as one blob, which is empty for none.
[[nodiscard]] std::string packReview(const std::optional<Review>& review);
[[nodiscard]] std::optional<Review> unpackReview(std::string_view packed);

} // namespace perigist
