#pragma once

#include "classify/bayes/bayes_scorer.h"

namespace perigist::bayes {

/// An entry of a class's dictionary.
struct ListedTerm {
    Feature feature;
    ClassId id = 0;
    float weight = 1;
};

/// A scorer whose sums come from weighted lists of terms in place of examples. A term that one class lists has
/// log-odds of 2.2 at weight 1, and 1.1 and 3.5 at half and twice that.
[[nodiscard]] std::unique_ptr<BayesScorer> scorerOf(std::vector<ListedTerm> terms, std::size_t classCount);

} // namespace perigist::bayes
