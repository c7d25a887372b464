#include "classify/grader.h"

#include "learn/logistic.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace perigist {
namespace {

/// Enough to fit a handful of weights to within a point or two.
constexpr std::size_t sampleSize = 1500;
/// The classes further down get the same formula, but say nothing more about it.
constexpr std::size_t fittedRanks = 8;
/// Any large collection has a few texts filed twice; above this share it is the custom.
constexpr double severalLabelsShare = 0.03;
/// A wrong label distorts two bars and a missing one only one, but a label this likely is still worth having.
constexpr float leastGrade = 0.35F;
constexpr float leastFurtherGrade = 0.45F;

constexpr std::size_t featureCount = 7;
using Features = std::array<float, featureCount>;
/// Near what the fit gives on the training sets of several corpora. They decide when there are few examples.
constexpr std::array<double, featureCount> priorWeights{-1.0, 1.5, 1.5, 0.3, 0.3, 0.0, 0.5};
constexpr double priorStrength = 2;

struct Candidate {
    ClassId id = 0;
    Features features{};
    float probability = 0;
};

std::vector<float> classSizes(const TrainingSet& set) {
    std::vector<float> sizes(set.classNames.size());
    for (const LabelledExample& example : set.examples) {
        for (const ClassId id : example.classes) {
            ++sizes[id];
        }
    }
    return sizes;
}

/// Keeps a huge margin from outweighing everything else.
float damped(float value) {
    return std::asinh(value);
}

/// The `count` classes with the highest scores, best first.
std::vector<Candidate> candidatesOf(const ClassScores& text, std::span<const float> sizes, std::size_t count) {
    const std::vector<float>& scores = text.scores;
    std::vector<ClassId> order(scores.size());
    std::iota(order.begin(), order.end(), ClassId{0});
    const auto sorted = static_cast<std::ptrdiff_t>(std::min(order.size(), std::max<std::size_t>(count, 3)));
    std::ranges::partial_sort(order, order.begin() + sorted, [&](ClassId a, ClassId b) {
        return scores[a] != scores[b] ? scores[a] > scores[b] : a < b;
    });
    const float known = std::max(text.known, 1.0F);
    const float total = std::max(text.total, 1.0F);
    const auto scoreAt = [&](std::size_t rank) { return rank < order.size() ? scores[order[rank]] : 0.0F; };

    std::vector<Candidate> candidates;
    for (std::size_t rank = 0; rank < std::min(count, order.size()); ++rank) {
        const float score = scoreAt(rank);
        const float lead = damped((score - scoreAt(rank == 0 ? 1 : 0)) / known);
        const float overNext = damped(
            (score - scoreAt(std::min(std::max<std::size_t>(rank + 1, 2), static_cast<std::size_t>(sorted) - 1))) /
            known);
        candidates.push_back({order[rank],
                              {1, std::max(lead, 0.0F), std::min(lead, 0.0F), overNext, damped(score / total),
                               sizes[order[rank]], std::log(known / total)}});
    }
    return candidates;
}

} // namespace

Grader::Grader(const TrainingSet& set, const std::string& garbageClass, std::span<const LeftOutExample> leftOut)
    : names_(set.classNames), sizes_(classSizes(set)),
      garbage_(static_cast<ClassId>(std::ranges::find(names_, garbageClass) - names_.begin())) {
    double examples = 0;
    double withSeveral = 0;
    for (const LabelledExample& example : set.examples) {
        examples += example.classes.empty() ? 0 : 1;
        withSeveral += example.classes.size() > 1 ? 1 : 0;
    }
    severalLabels_ = withSeveral > severalLabelsShare * examples;
    const auto meanSize = static_cast<float>(examples) / static_cast<float>(names_.size());
    for (float& size : sizes_) {
        size = severalLabels_ ? std::log(size / meanSize) : 0;
    }

    LogisticCases cases;
    for (const LeftOutExample& example : leftOut) {
        for (const Candidate& candidate : candidatesOf(example.scores, sizes_, fittedRanks)) {
            cases.features.insert(cases.features.end(), candidate.features.begin(), candidate.features.end());
            cases.outcomes.push_back(std::ranges::count(example.classes, candidate.id) > 0);
        }
    }
    weights_ = fitLogistic(cases, priorWeights, priorStrength);
}

Grader::Grader(ByteReader& bytes) : names_(bytes.texts()) {
    sizes_ = bytes.numbers<float>();
    weights_ = bytes.numbers<double>();
    garbage_ = bytes.fixed<ClassId>();
    severalLabels_ = bytes.count() != 0;
    if (sizes_.size() != names_.size() || weights_.size() != featureCount) {
        throw Error(Fault::DamagedData);
    }
}

void Grader::write(ByteWriter& bytes) const {
    bytes.texts(names_);
    bytes.numbers(sizes_);
    bytes.numbers(weights_);
    bytes.fixed(garbage_);
    bytes.count(severalLabels_ ? 1 : 0);
}

Classification Grader::grade(const ClassScores& scores, std::size_t gradeCount) const {
    if (scores.scores.size() != names_.size()) {
        throw Error(Fault::DamagedData);
    }
    std::vector<Candidate> candidates = candidatesOf(scores, sizes_, std::max(fittedRanks, gradeCount + 1));
    float sum = 0;
    float ceiling = 1;
    for (std::size_t rank = 0; Candidate & candidate : candidates) {
        candidate.probability = static_cast<float>(logisticProbability(weights_, candidate.features));
        if (!severalLabels_) { // The ranking is the method's own, and the grades are of one event.
            ceiling = candidate.probability = std::min(candidate.probability, ceiling);
            sum += rank < fittedRanks ? ceiling : 0;
        }
        ++rank;
    }
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::probability);

    Classification result;
    const bool answers = scores.knowsContent && candidates.front().id != garbage_;
    for (const Candidate& candidate : candidates) {
        if (candidate.id == garbage_) {
            continue;
        }
        const float probability = candidate.probability / std::max(sum, 1.0F);
        const bool first = &candidate == candidates.data();
        if (answers && (first ? probability >= leastGrade : severalLabels_ && probability >= leastFurtherGrade)) {
            result.labels.push_back(names_[candidate.id]);
        }
        if (result.grades.size() < gradeCount) {
            result.grades.push_back({names_[candidate.id], probability});
        }
    }
    return result;
}

std::vector<std::uint32_t> calibrationSample(const TrainingSet& set) {
    // A class's only example, once left out, leaves nothing to recognise it by, and so says nothing about new texts.
    const std::vector<float> sizes = classSizes(set);
    std::vector<std::uint32_t> sample;
    for (std::uint32_t number = 0; number < set.examples.size(); ++number) {
        if (std::ranges::any_of(set.examples[number].classes, [&](ClassId id) { return sizes[id] > 1; })) {
            sample.push_back(number);
        }
    }
    std::ranges::sort(sample, {}, [&](std::uint32_t number) { return set.examples[number].fingerprint; });
    sample.resize(std::min(sample.size(), sampleSize));
    return sample;
}

} // namespace perigist
