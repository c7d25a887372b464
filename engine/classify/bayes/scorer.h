#pragma once

#include "classify/bayes/weights.h"
#include "classify/grader.h"

#include <array>
#include <atomic>
#include <mutex>

namespace perigist::bayes {

/// Scores texts, and loads each block of the model when a text first needs it. Safe to share between threads.
class Scorer {
public:
    Scorer(Totals totals, PartLoader loader);

    [[nodiscard]] ClassScores score(const AnalyzedText& text) const;

    /// The scores that an example would get had it not been learned.
    [[nodiscard]] ClassScores scoreLeftOut(const AnalyzedText& text, std::span<const ClassId> classes) const;

private:
    struct Found {
        const WeightBlock* block = nullptr;
        const WeightBlock::Weights* weights = nullptr; ///< Null for a feature that is not scored.
    };

    [[nodiscard]] const WeightBlock& block(std::uint32_t number) const;
    [[nodiscard]] std::vector<Found> lookUp(std::span<const Feature> features) const;

    Totals totals_;
    Weighing weighing_;
    PartLoader loader_;
    mutable std::array<std::atomic<const WeightBlock*>, blockCount> ready_{};
    mutable std::array<std::once_flag, blockCount> loading_;
    mutable std::array<std::unique_ptr<WeightBlock>, blockCount> blocks_;
};

} // namespace perigist::bayes
