#pragma once

#include "classify/published/term_model.h"
#include "learn/inverted_index.h"

namespace perigist::published {

/// A class's sum is its intercept, plus each term's value in the text times its weight in the class.
struct LinearWeights {
    enum class Values : std::uint8_t { Presence, Counts, UnitVector };

    Values values{};
    std::vector<float> termFactors; ///< The weighting of unit vectors. A term with 0 is left out of any kind.
    SparseMatrix classes;
    std::vector<float> intercepts;
    /// If there are any, these are added to every weight of a term, and to every weight of a class.
    std::vector<float> termBases;
    std::vector<float> classBases;
    float scale = 1; ///< To that of ClassScores.
};

class LinearModel final : public TermModel {
public:
    explicit LinearModel(LinearWeights weights) : weights_(std::move(weights)), index_(weights_.classes) {}

    /// The method's own formula, by class. score() only rescales it, so that the length of a text does not count.
    [[nodiscard]] std::vector<float> sumsOf(const Bag& bag) const { return sumsOf(valuesOf(bag)); }

    [[nodiscard]] std::vector<float> score(const Bag& bag) const override;
    [[nodiscard]] SparseVector weigh(const Bag& bag, ClassId id) const override;
    [[nodiscard]] std::uint32_t termCount() const override { return weights_.classes.columns; }
    void write(ByteWriter& bytes) const override;

private:
    [[nodiscard]] SparseVector valuesOf(const Bag& bag) const;
    [[nodiscard]] std::vector<float> sumsOf(const SparseVector& values) const;
    [[nodiscard]] float scaleOf(const SparseVector& values) const;

    LinearWeights weights_;
    InvertedIndex index_;
};

} // namespace perigist::published
