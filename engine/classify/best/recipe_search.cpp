#include "classify/best/recipe_search.h"

#include <oneapi/tbb/parallel_for.h>

#include <cmath>

namespace perigist::best {
namespace {

/// The first of each is the usual one.
constexpr std::array costs{2.0F, 6.0F, 0.5F};
constexpr std::array characterShares{0.5F, 0.0F};
constexpr std::array bayesWeights{0.3F, 0.0F, 0.05F, 0.1F, 0.2F, 0.5F, 1.0F};
/// What another recipe must gain in merit, in examples, to replace a more usual one.
constexpr double leastGain = 1;

/// How many examples are right. One near the border counts about a half, so that luck there does not pick the recipe.
double meritOf(std::span<const LeftOutExample> examples) {
    constexpr float lowest = std::numeric_limits<float>::lowest();
    constexpr double borderShare = 0.05;
    std::vector<double> margins;
    double sum = 0;
    for (const LeftOutExample& example : examples) {
        std::array<float, 2> best{lowest, lowest};
        for (ClassId id = 0; const float score : example.scores.scores) {
            float& side = best[std::ranges::binary_search(example.classes, id++) ? 1 : 0];
            side = std::max(side, score);
        }
        if (best[0] != lowest) {
            margins.push_back(best[1] - best[0]);
            sum += std::abs(margins.back());
        }
    }
    double merit = 0;
    for (const double margin : margins) {
        merit += sum == 0 ? 0 : 1 / (1 + std::exp(-margin * static_cast<double>(margins.size()) / (borderShare * sum)));
    }
    return merit;
}

class Search {
public:
    Search(const ExampleVectors& vectors, const HeldOut& heldOut, std::span<const LeftOutExample> bayes,
           const JobControl& control)
        : vectors_(&vectors), heldOut_(&heldOut), bayes_(bayes), control_(&control) {}

    /// Returns the merit of the best blend.
    double tryWithEachBlend(Recipe recipe) {
        double merit = 0;
        const std::vector<std::vector<float>> decisions = decide(recipe);
        for (const float bayesWeight : bayesWeights) {
            recipe.bayesWeight = bayesWeight;
            Trial trial{recipe, {bayes_.begin(), bayes_.end()}};
            for (std::size_t index = 0; index < bayes_.size(); ++index) {
                recipe.blend(trial.leftOut[index].scores, decisions[index]);
            }
            trial.merit = meritOf(trial.leftOut);
            merit = std::max(merit, trial.merit);
            if (trial.merit >= best.merit + leastGain) {
                best = std::move(trial);
            }
        }
        return merit;
    }

    Trial best;

private:
    /// By held-out example and class.
    [[nodiscard]] std::vector<std::vector<float>> decide(const Recipe& recipe) const {
        const SparseMatrix matrix = vectors_->mixed(recipe.characterShare);
        const std::size_t classCount = bayes_[0].scores.scores.size();
        const std::vector<LinearSvms::Run> runs = LinearSvms::runsOf(classCount);
        std::vector<std::vector<float>> decisions(bayes_.size(), std::vector<float>(classCount));
        tbb::parallel_for(
            std::size_t{0}, heldOut_->foldCount * runs.size(),
            [&](std::size_t task) {
                const std::size_t fold = task / runs.size();
                const LinearSvms::Run run = runs[task % runs.size()];
                std::vector<std::uint32_t> others;
                for (std::uint32_t row = 0; row < matrix.rows.size(); ++row) {
                    if (heldOut_->foldOf[row] != fold) {
                        others.push_back(row);
                    }
                }
                const LinearSvms svms(
                    BalancedProblem(matrix, vectors_->classes, classCount, std::move(others), recipe.cost).problem(),
                    run, control_->stop);
                control_->throwIfStopped();
                for (std::size_t index = 0; index < decisions.size(); ++index) {
                    if (const std::uint32_t row = heldOut_->rows[index]; heldOut_->foldOf[row] == fold) {
                        std::copy_n(svms.decide(matrix.rows[row]).begin(), run.count, &decisions[index][run.first]);
                    }
                }
            },
            tbb::simple_partitioner());
        return decisions;
    }

    const ExampleVectors* vectors_;
    const HeldOut* heldOut_;
    std::span<const LeftOutExample> bayes_;
    const JobControl* control_;
};

} // namespace

Trial searchRecipes(const ExampleVectors& vectors, bool withCharacters, const HeldOut& heldOut,
                    std::span<const LeftOutExample> bayes, const JobControl& control,
                    const std::function<void(double)>& report) {
    const auto shares = std::span(characterShares).subspan(withCharacters ? 0 : 1);
    if (bayes.empty()) {
        return {{shares[0], costs[0], bayesWeights[0]}};
    }
    Search search(vectors, heldOut, bayes, control);
    double done = 0;
    const auto attempt = [&](float characterShare, float cost) {
        const double merit = search.tryWithEachBlend({characterShare, cost});
        report(++done / static_cast<double>(shares.size() + costs.size() - 1));
        return merit;
    };
    for (const float share : shares) {
        attempt(share, costs[0]);
    }
    // The merit has one peak, so a lower cost can only help where a higher one hurts.
    if (const double usual = search.best.merit;
        attempt(search.best.recipe.characterShare, costs[1]) < usual - leastGain) {
        attempt(search.best.recipe.characterShare, costs[2]);
    }
    return std::move(search.best);
}

} // namespace perigist::best
