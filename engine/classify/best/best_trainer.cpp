#include "classify/bayes/bayes_scorer.h"
#include "classify/bayes/sum_builder.h"
#include "classify/best/best.h"
#include "classify/best/recipe_search.h"
#include "classify/best/svm_parts.h"

#include <oneapi/tbb/parallel_for.h>

#include <format>
#include <numeric>

namespace perigist {
namespace {

using namespace best;

constexpr std::uint32_t recipeFolds = 10;
/// Tells recipes apart that differ by half a point.
constexpr std::size_t enoughHeldOut = 3000;
/// Characters are tried where most examples have at most this many words.
constexpr std::size_t shortText = 60;
/// Smaller weights are most of all, and together change hardly a decision.
constexpr float leastWeight = 0.01F;

struct Weight {
    std::uint32_t column = 0;
    ClassId id = 0;
    std::int16_t steps = 0;
};

/// By column.
std::vector<Weight> notableWeightsOf(const LinearSvms& svms, LinearSvms::Run run, std::uint32_t columns) {
    constexpr float mostSteps = std::numeric_limits<std::int16_t>::max();
    std::vector<Weight> weights;
    for (std::uint32_t column = 0; column < columns; ++column) {
        for (std::size_t lane = 0; lane < run.count; ++lane) {
            if (const float weight = svms.weightsOf(column)[lane]; std::abs(weight) >= leastWeight) {
                weights.push_back(
                    {column, static_cast<ClassId>(run.first + lane),
                     static_cast<std::int16_t>(std::lround(std::clamp(weight * weightSteps, -mostSteps, mostSteps)))});
            }
        }
    }
    return weights;
}

void appendBlocks(const ExampleVectors& vectors, const Recipe& recipe, std::vector<std::span<const Weight>> runs,
                  std::vector<ModelPart>& parts) {
    for (std::uint32_t number = 0, column = 0; number < blockCount; ++number) {
        WeightBlock block;
        for (; column < vectors.keys.size() && blockOf(vectors.keys[column]) == number; ++column) {
            if (recipe.characterShare == 0 && kindOf(vectors.keys[column]) == TermKind::Characters) {
                continue;
            }
            for (std::span<const Weight>& rest : runs) {
                for (; !rest.empty() && rest[0].column == column; rest = rest.subspan(1)) {
                    block.classes.push_back(rest[0].id);
                    block.weights.push_back(rest[0].steps);
                }
            }
            block.keys.push_back(vectors.keys[column]);
            block.idfs.push_back(vectors.idfs[column]);
            block.starts.push_back(static_cast<std::uint32_t>(block.classes.size()));
        }
        if (!block.keys.empty()) {
            parts.push_back({weightPart(number), block.pack()});
        }
    }
}

void appendSvms(const ExampleVectors& vectors, const Recipe& recipe, std::size_t classCount, const JobControl& control,
                std::vector<ModelPart>& parts) {
    const SparseMatrix matrix = vectors.mixed(recipe.characterShare);
    std::vector<std::uint32_t> rows(matrix.rows.size());
    std::iota(rows.begin(), rows.end(), 0);
    const BalancedProblem balanced(matrix, vectors.classes, classCount, std::move(rows), recipe.cost);
    const std::vector<LinearSvms::Run> runs = LinearSvms::runsOf(classCount);
    std::vector<std::vector<Weight>> weights(runs.size());
    Header header{recipe, std::vector<float>(classCount)};
    tbb::parallel_for(std::size_t{0}, runs.size(), [&](std::size_t index) {
        const LinearSvms svms(balanced.problem(), runs[index], control.stop);
        control.throwIfStopped();
        weights[index] = notableWeightsOf(svms, runs[index], matrix.columns);
        std::copy_n(svms.intercepts().begin(), runs[index].count, &header.intercepts[runs[index].first]);
    });
    parts.push_back({headerPart, header.pack()});
    appendBlocks(vectors, recipe, {weights.begin(), weights.end()}, parts);
}

std::string describe(const Recipe& recipe) {
    return std::format("{}, C = {}, Bayes weight {}", recipe.characterShare > 0 ? "words and characters" : "words",
                       recipe.cost, recipe.bayesWeight);
}

class BestTrainer final : public Trainer {
public:
    explicit BestTrainer(TrainingSettings settings) : settings_(std::move(settings)), sums_(settings_.ngrams) {}

    void observe(std::uint32_t example, const AnalyzedText& text) override {
        sums_.add(example, bayes::featuresOf(text, settings_.ngrams));
        if (text.words.size() <= shortText) {
            shortOnes_.local().push_back(example);
        }
    }

    [[nodiscard]] TrainedModel finish(const TrainingSet& set, const JobControl& control) override {
        const auto stage = [&](double from, double to) {
            return [&control, from, to](double share) {
                control.report({.stage = Stage::Learning, .share = from + (share * (to - from))});
                control.throwIfStopped();
            };
        };
        TrainedModel model{.parts = sums_.finish(set, stage(0, 0.05))};
        const std::vector<std::uint32_t> numbers = set.learned();
        const bool withCharacters = 2 * countShort(set) > numbers.size();
        const ExampleVectors vectors(set, numbers, settings_.ngrams, withCharacters, control);

        const HeldOut heldOut(vectors.classes, set.classSizes(), set.find(settings_.garbageClass), recipeFolds,
                              enoughHeldOut);
        const std::vector<LeftOutExample> bayes =
            leaveEachOut(bayes::BayesScorer(loaderOf(model.parts)), set, heldOut.numbersIn(set), control);
        Trial chosen = searchRecipes(vectors, withCharacters, heldOut, bayes, control, stage(0.2, 0.9));

        appendSvms(vectors, chosen.recipe, set.classNames.size(), control, model.parts);
        model.leftOut = std::move(chosen.leftOut);
        model.recipe = describe(chosen.recipe);
        return model;
    }

private:
    [[nodiscard]] std::size_t countShort(const TrainingSet& set) const {
        std::size_t count = 0;
        for (const std::vector<std::uint32_t>& numbers : shortOnes_) {
            count +=
                std::ranges::count_if(numbers, [&](std::uint32_t one) { return !set.examples[one].classes.empty(); });
        }
        return count;
    }

    TrainingSettings settings_;
    bayes::SumBuilder sums_;
    tbb::enumerable_thread_specific<std::vector<std::uint32_t>> shortOnes_;
};

} // namespace

std::unique_ptr<Trainer> makeBestTrainer(const TrainingSettings& settings) {
    return std::make_unique<BestTrainer>(settings);
}

} // namespace perigist
