#include "classify/grader.h"

#include "learn/class_list.h"
#include "learn/logistic.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace perigist {
namespace {

/// Fitted on parts of several corpora with 2 to 120 classes. They decide when there are few examples.
constexpr std::array priorWeights{
    0.5,   // Constant.
    1.1,   // Lead over the second class.
    1.1,   // Lag behind the first.
    0.05,  // Lead over the next one down.
    0.6,   // The score itself, discounted by what is unknown in the text.
    -0.85, // Being first.
    -0.4,  // The number of other classes.
    0.0,   // The known share of the text.
    0.2,   // The last three are 0 unless examples have several labels: the size of the class,
    0.8,   // how often the first class comes with it,
    -0.35, // and how often it comes with the first.
};
constexpr double priorStrength = 15;

/// Keeps a huge margin from outweighing everything else.
float damped(float value) {
    return std::asinh(value);
}

} // namespace

struct Grader::Candidate {
    ClassId id = 0;
    std::array<float, priorWeights.size()> features{};
    float probability = 0;
};

Grader::Grader(const TrainingSet& set, const std::string& garbageClass, std::span<const LeftOutExample> leftOut)
    : census_(set), garbage_(set.find(garbageClass).value_or(set.classNames.size())) {
    const auto isGarbage = [&](const LeftOutExample& one) { return hasOnly(one.classes, garbage_); };
    LogisticCases cases;
    for (const LeftOutExample& example : leftOut) {
        if (!isGarbage(example)) {
            for (const Candidate& candidate : candidatesOf(example.scores, decidingGradeCount)) {
                cases.add(candidate.features, std::ranges::contains(example.classes, candidate.id));
            }
        }
    }
    weights_ = fitLogistic(cases, priorWeights, priorStrength);

    std::vector<TopicFit> onTopic;
    std::vector<TopicFit> garbage;
    for (const LeftOutExample& example : leftOut) {
        (isGarbage(example) ? garbage : onTopic)
            .push_back(
                fitOf(example.scores, gradedCandidatesOf(example.scores, decidingGradeCount), example.languageCode));
    }
    gate_ = TopicGate(onTopic, garbage);
}

Grader::Grader(ByteReader bytes)
    : census_(bytes), garbage_(bytes.fixed<ClassId>()), weights_(bytes.numbers<double>()), gate_(bytes) {
    if (weights_.size() != priorWeights.size()) {
        throw Error(Fault::DamagedData);
    }
}

Grader Grader::unpack(std::string_view packed) {
    return Grader(ByteReader(packed));
}

std::string Grader::pack() const {
    ByteWriter bytes;
    census_.write(bytes);
    bytes.fixed(garbage_);
    bytes.numbers(weights_);
    gate_.write(bytes);
    return bytes.take();
}

Grading Grader::grade(const ClassScores& scores, std::string_view languageCode, std::size_t count) const {
    if (scores.scores.size() != classNames().size()) {
        throw Error(Fault::DamagedData);
    }
    // One more, as the garbage class may be among them.
    std::vector<Candidate> graded = gradedCandidatesOf(scores, std::max(decidingGradeCount, count) + 1);
    const TopicFit fit = fitOf(scores, graded, languageCode);
    const float onTopic = gate_.chanceOf(fit);
    if (onTopic * graded.back().probability >= leastDecidingGrade) {
        graded = gradedCandidatesOf(scores, std::max(mostDecidingGrades, count) + 1);
    }
    Grading grading{.answerable = !gate_.isThin(fit) && graded.front().id != garbage_,
                    .severalLabels = census_.severalLabels()};
    for (const Candidate& candidate : graded) {
        if (candidate.id != garbage_) {
            grading.grades.push_back({classNames()[candidate.id], onTopic * candidate.probability});
        }
    }
    grading.grades.resize(std::min(grading.grades.size(), std::max(count, decidingAmong(grading.grades).size())));
    return grading;
}

std::vector<Grader::Candidate> Grader::candidatesOf(const ClassScores& text, std::size_t count) const {
    const std::vector<float>& scores = text.scores;
    std::vector<ClassId> order(scores.size());
    std::iota(order.begin(), order.end(), ClassId{0});
    const std::size_t sorted = std::min(order.size(), count + 1);
    std::ranges::partial_sort(order, order.begin() + static_cast<std::ptrdiff_t>(sorted), [&](ClassId a, ClassId b) {
        return scores[a] != scores[b] ? scores[a] > scores[b] : a < b;
    });
    const auto scoreAt = [&](std::size_t rank) { return scores[order[std::min(rank, sorted - 1)]]; };
    const float logOthers = std::log(static_cast<float>(std::max<std::size_t>(scores.size(), 2) - 1));
    const float logKnown = std::log(std::max(text.knownShare, 0.01F));

    std::vector<Candidate> candidates;
    for (std::size_t rank = 0; rank < std::min(count, order.size()); ++rank) {
        const ClassId id = order[rank];
        const bool first = rank == 0;
        const bool several = census_.severalLabels();
        const float lead = damped(scores[id] - scoreAt(first ? 1 : 0));
        candidates.push_back(
            {id,
             {1, std::max(lead, 0.0F), std::min(lead, 0.0F),
              damped(scores[id] - scoreAt(std::max<std::size_t>(rank + 1, 2))), damped(scores[id] * text.knownShare),
              first ? 1.0F : 0.0F, logOthers, logKnown, several ? census_.logSize(id) : 0,
              several && !first ? census_.logChanceWith(order[0], id) : 0,
              several && !first ? census_.logChanceWith(id, order[0]) : 0}});
    }
    return candidates;
}

std::vector<Grader::Candidate> Grader::gradedCandidatesOf(const ClassScores& text, std::size_t count) const {
    std::vector<Candidate> candidates = candidatesOf(text, count);
    const std::size_t fitted = std::min(candidates.size(), decidingGradeCount);
    const std::span<Candidate> leading = std::span(candidates).first(fitted);
    float ceiling = 1;
    float sum = 0;
    for (Candidate& candidate : leading) {
        candidate.probability = static_cast<float>(logisticProbability(weights_, candidate.features));
        // With one label to a text the ranking is the method's own, and classes that tie have the same chance.
        if (!census_.severalLabels() && &candidate != leading.data()) {
            const bool ties = text.scores[candidate.id] == text.scores[(&candidate - 1)->id];
            candidate.probability = ties ? ceiling : std::min(candidate.probability, ceiling);
        }
        ceiling = candidate.probability;
        sum += ceiling;
    }
    const std::size_t unfitted = classNames().size() - fitted;
    if (!census_.severalLabels()) { // The grades are of one event.
        const float whole = unfitted == 0 ? sum : std::max(sum, 1.0F);
        for (Candidate& candidate : leading) {
            candidate.probability /= std::max(whole, std::numeric_limits<float>::min());
        }
    }
    std::ranges::stable_sort(leading, std::greater(), &Candidate::probability);
    // The classes further down say nothing more about the formula, and share what is left.
    for (Candidate& candidate : std::span(candidates).subspan(fitted)) {
        const float left = census_.severalLabels() ? 1 : std::max(1 - sum, 0.0F) / static_cast<float>(unfitted);
        candidate.probability = std::min({static_cast<float>(logisticProbability(weights_, candidate.features)),
                                          (&candidate - 1)->probability, left});
    }
    return candidates;
}

TopicFit Grader::fitOf(const ClassScores& text, std::span<const Candidate> graded,
                       std::string_view languageCode) const {
    const Candidate& best = graded[graded[0].id == garbage_ && graded.size() > 1 ? 1 : 0];
    return {text.support[best.id], best.probability, languageCode, text.knownShare, text.knowsContent};
}

} // namespace perigist
