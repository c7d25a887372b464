#pragma once

#include "classify/published/term_corpus.h"

namespace perigist::published {

/// In the order of weightingNames. Archives store these by number.
enum class Weighting : std::uint8_t { Idf, Gr, Cw, Tm2, Rf, Trr, Ntw };

[[nodiscard]] Weighting weightingNamed(std::string_view name);
[[nodiscard]] std::string nameOf(Weighting weighting);

/// By term; 0 for one that no example has.
[[nodiscard]] std::vector<float> termWeightsOf(const TermStatistics& statistics, Weighting weighting);

/// Feature selection.
struct TermSelection {
    float share = 1; ///< Of the terms, by weight. Among equals the commoner ones stay.
    float threshold = 0;

    /// Gives the other terms the weight 0.
    [[nodiscard]] std::vector<float> appliedTo(std::vector<float> weights, const TermStatistics& statistics) const;
};

/// The class that has a term most often for its size, and the term's ntw weight.
struct Relevance {
    ClassId id = 0;
    float weight = 0;
};

[[nodiscard]] Relevance relevanceOf(std::span<const TermStatistics::InClass> counts,
                                    std::span<const std::uint32_t> classSizes);

/// ln(1 + occurrences / length) times the weight, scaled to unit length.
[[nodiscard]] SparseVector unitVectorOf(const Bag& bag, std::span<const float> weights);
[[nodiscard]] SparseMatrix unitVectorsOf(const TermCorpus& corpus, std::span<const float> weights);
} // namespace perigist::published
