#pragma once

#include "classify/bayes/weights.h"

namespace perigist::bayes {

class BayesScorer final : public ForgetfulScorer {
public:
    explicit BayesScorer(const PartLoader& parts);
    /// `scoredPartOf` gives the scored part of a block.
    BayesScorer(Totals totals, PartLoader scoredPartOf);

    [[nodiscard]] int ngrams() const { return totals_.ngrams; }

    [[nodiscard]] ClassScores score(const AnalyzedText& text) const override;
    [[nodiscard]] ClassScores score(const Features& features) const;
    [[nodiscard]] ClassScores scoreLeftOut(const AnalyzedText& text, std::span<const ClassId> classes) const override;
    [[nodiscard]] NgramWeights weigh(const AnalyzedText& text, ClassId id) const override;

private:
    struct Found {
        const WeightBlock* block = nullptr;
        const WeightBlock::Weights* weights = nullptr; ///< Null for a feature that is not scored.
    };
    class Tally;

    /// Calls `visit` with each feature and what is found of it.
    template <typename Visit>
    void lookUp(std::span<const Feature> features, const Visit& visit) const;

    Totals totals_;
    Weighing weighing_;
    LazyBlocks<WeightBlock> blocks_;
};

} // namespace perigist::bayes
