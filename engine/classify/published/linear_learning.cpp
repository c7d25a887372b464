#include "classify/balanced_problem.h"
#include "classify/published/linear_model.h"
#include "classify/published/term_weights.h"

#include <oneapi/tbb/parallel_for.h>

#include <cmath>
#include <numeric>

namespace perigist::published {
namespace {

/// These bring a clear lead to about 2.
constexpr float plainBayesScale = 0.3F;
constexpr float cosineScale = 20;
constexpr float marginScale = 5;
/// Smaller weights of an SVM are most of all, and together change hardly a decision.
constexpr float leastSvmWeight = 0.005F;

LinearWeights onUnitVectors(const LearningTask& task, float scale) {
    const TermCorpus& corpus = *task.corpus;
    const TermStatistics statistics(corpus);
    const TermSelection selection{task.options.number("share"), task.options.number("threshold")};
    return {.values = LinearWeights::Values::UnitVector,
            .termFactors = selection.appliedTo(
                termWeightsOf(statistics, weightingNamed(task.options.text("weighting"))), statistics),
            .classes = {corpus.termCount, std::vector<SparseVector>(corpus.classCount)},
            .intercepts = std::vector<float>(corpus.classCount),
            .scale = scale};
}

} // namespace

SharedModel learnPlainBayes(const LearningTask& task) {
    const TermCorpus& corpus = *task.corpus;
    const TermStatistics statistics(corpus);
    const double smoothing = task.options.number("smoothing");
    LinearWeights weights{.values = LinearWeights::Values::Counts,
                          .classes = {corpus.termCount, std::vector<SparseVector>(corpus.classCount)},
                          .scale = plainBayesScale};
    // The log-odds of a term split into a part of the term, one of the class, and one of the pairs that occur.
    double added = 0;
    for (std::uint32_t term = 0; term < corpus.termCount; ++term) {
        const double all = statistics.termOccurrences[term];
        const double base = std::log(smoothing / (all + smoothing));
        added += all > 0 ? smoothing : 0;
        weights.termFactors.push_back(all > 0 ? 1 : 0);
        weights.termBases.push_back(static_cast<float>(base));
        for (const TermStatistics::InClass& one : statistics.classesOf(term)) {
            const double odds = (one.occurrences + smoothing) / (all - one.occurrences + smoothing);
            weights.classes.rows[one.id].push_back({term, static_cast<float>(std::log(odds) - base)});
        }
    }
    added = std::max(added, smoothing);
    for (const ClassId id : classIdsBelow(corpus.classCount)) {
        const double inClass = statistics.classOccurrences[id];
        weights.classBases.push_back(
            static_cast<float>(std::log((statistics.occurrences - inClass + added) / (inClass + added))));
        // Half an example stands in for none, whose logarithm has no value.
        const double size = statistics.classSizes[id];
        weights.intercepts.push_back(
            static_cast<float>(std::log(std::max(size, 0.5) / std::max(statistics.examples - size, 0.5))));
    }
    return std::make_shared<LinearModel>(std::move(weights));
}

SharedModel learnRocchio(const LearningTask& task) {
    const TermCorpus& corpus = *task.corpus;
    LinearWeights weights = onUnitVectors(task, cosineScale);
    std::vector<absl::flat_hash_map<std::uint32_t, float>> sums(corpus.classCount);
    for (std::uint32_t row = 0; row < corpus.size(); ++row) {
        for (const auto [term, value] : unitVectorOf(corpus.bags[row], weights.termFactors)) {
            for (const ClassId id : corpus.classes[row]) {
                sums[id][term] += value;
            }
        }
    }
    for (const ClassId id : classIdsBelow(corpus.classCount)) {
        SparseVector& centroid = weights.classes.rows[id];
        for (const auto& [term, sum] : sums[id]) {
            centroid.push_back({term, sum});
        }
        std::ranges::sort(centroid, {}, &SparseEntry::column);
        scaleToUnitLength(centroid);
    }
    return std::make_shared<LinearModel>(std::move(weights));
}

SharedModel learnSvm(const LearningTask& task) {
    const TermCorpus& corpus = *task.corpus;
    LinearWeights weights = onUnitVectors(task, marginScale);
    const SparseMatrix vectors = unitVectorsOf(corpus, weights.termFactors);
    std::vector<std::uint32_t> rows(corpus.size());
    std::iota(rows.begin(), rows.end(), 0);
    const BalancedProblem balanced(vectors, corpus.classes, corpus.classCount, std::move(rows),
                                   task.options.number("cost"));
    const std::vector<LinearSvms::Run> runs = LinearSvms::runsOf(corpus.classCount);
    tbb::parallel_for(std::size_t{0}, runs.size(), [&](std::size_t index) {
        const LinearSvms svms(balanced.problem(), runs[index], task.control.stop);
        task.control.throwIfStopped();
        for (std::size_t lane = 0; lane < runs[index].count; ++lane) {
            const std::size_t id = runs[index].first + lane;
            weights.intercepts[id] = svms.intercepts()[lane] + 1; // The other classes' examples are then at 0.
            for (std::uint32_t term = 0; term < corpus.termCount; ++term) {
                if (const float weight = svms.weightsOf(term)[lane]; std::abs(weight) >= leastSvmWeight) {
                    weights.classes.rows[id].push_back({term, weight});
                }
            }
        }
    });
    return std::make_shared<LinearModel>(std::move(weights));
}

} // namespace perigist::published
