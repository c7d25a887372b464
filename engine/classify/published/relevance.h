#pragma once

#include "classify/published/term_model.h"
#include "classify/published/term_weights.h"
#include "learn/clustering.h"

namespace perigist::published {

/// Each term with the one class that it belongs to.
class RelevantTerms {
public:
    explicit RelevantTerms(const TermStatistics& statistics);

    /// By class: the weights of its terms, merged into at most `count`.
    [[nodiscard]] std::vector<std::vector<Cluster>> clusters(std::size_t count) const;
    /// Gives each term the mean of its cluster.
    void takeWeightsFrom(const std::vector<std::vector<Cluster>>& clusters);
    [[nodiscard]] SharedModel model() const;

private:
    SparseMatrix classes_;
};

} // namespace perigist::published
