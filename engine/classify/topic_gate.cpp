#include "classify/topic_gate.h"

#include "learn/logistic.h"
#include "learn/significance.h"
#include "text/language.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace perigist {
namespace {

/// A text this many deviations below the mean has an even chance. About 3 % of on-topic texts lie lower.
constexpr float evenStanding = -2.1F;
constexpr float steepness = 5;
/// Few examples have few words in common, and so fit little better than any text does. The even chance is then this
/// much higher, which costs a tenth of the right labels and halves those given to off-topic text.
constexpr float scarcityHandicap = 1;
constexpr double scarceExamples = 15;
constexpr double plentifulExamples = 200;
/// Examples as alike as filled-in forms must not shut out all that is a little different.
constexpr float leastDeviation = 0.25F;
/// A text in a language that no example has must fit as well as the examples do. It may only be misjudged.
constexpr float foreignHandicap = 2;

/// So many examples that are well known, but not by a telling word, show that the classes go by small words.
constexpr int leastThinExamples = 5;
constexpr float wellKnownShare = 0.9F;
constexpr float thinChance = 0.1F;
/// With one example a class nothing can be left out, and only the known share of a text is there to go by.
constexpr float chancePerKnownShare = 1.3F;

constexpr std::array<double, 3> garbagePrior{1.5, 1.5, 0.3};
constexpr double garbagePriorStrength = 2;

float logFit(const TopicFit& fit) {
    return std::log(fit.support + 0.01F) + std::log(fit.knownShare + 0.01F);
}

std::array<float, garbagePrior.size()> featuresOf(float standing, float probability) {
    const float bounded = std::clamp(probability, 0.001F, 0.999F);
    return {1, standing, std::log(bounded / (1 - bounded))};
}

} // namespace

TopicGate::TopicGate(std::span<const TopicFit> onTopic, std::span<const TopicFit> garbage) {
    if (onTopic.size() < 2) {
        return;
    }
    std::vector<double> values;
    std::set<std::string_view> languages;
    for (const TopicFit& fit : onTopic) {
        values.push_back(logFit(fit));
        languages.insert(fit.languageCode);
    }
    const auto count = static_cast<double>(onTopic.size());
    const Spread spread = spreadOf(values);
    mean_ = static_cast<float>(spread.mean);
    deviation_ = std::max(static_cast<float>(spread.deviation), leastDeviation);
    const double scarcity = std::log(plentifulExamples / count) / std::log(plentifulExamples / scarceExamples);
    handicap_ = scarcityHandicap * static_cast<float>(std::clamp(scarcity, 0.0, 1.0));
    const auto thin = std::ranges::count_if(
        onTopic, [](const TopicFit& fit) { return !fit.knowsContent && fit.knownShare > wellKnownShare; });
    needsContent_ = thin < leastThinExamples;
    languages.erase(undeterminedLanguage);
    languages_.assign(languages.begin(), languages.end());
    if (garbage.empty()) {
        return;
    }
    // People collect few examples of garbage, however much of it they expect. So both sides weigh the same.
    LogisticCases cases;
    const auto smaller = static_cast<float>(std::min(onTopic.size(), garbage.size()));
    for (const bool outcome : {true, false}) {
        const std::span<const TopicFit> side = outcome ? onTopic : garbage;
        for (const TopicFit& fit : side) {
            cases.add(featuresOf(standing(fit), fit.probability), outcome, smaller / static_cast<float>(side.size()));
        }
    }
    garbageWeights_ = fitLogistic(cases, garbagePrior, garbagePriorStrength);
}

TopicGate::TopicGate(ByteReader& bytes)
    : mean_(bytes.fixed<float>()), deviation_(bytes.fixed<float>()), handicap_(bytes.fixed<float>()),
      languages_(bytes.texts()), garbageWeights_(bytes.numbers<double>()), needsContent_(bytes.count() != 0) {
    if (!garbageWeights_.empty() && garbageWeights_.size() != garbagePrior.size()) {
        throw Error(Fault::DamagedData);
    }
}

void TopicGate::write(ByteWriter& bytes) const {
    bytes.fixed(mean_);
    bytes.fixed(deviation_);
    bytes.fixed(handicap_);
    bytes.texts(languages_);
    bytes.numbers(garbageWeights_);
    bytes.count(needsContent_ ? 1 : 0);
}

float TopicGate::chanceOf(const TopicFit& fit) const {
    const float most = isThin(fit) ? thinChance : 1;
    if (deviation_ == 0) {
        return std::min(most, chancePerKnownShare * fit.knownShare);
    }
    const bool foreign = fit.languageCode != undeterminedLanguage && !languages_.empty() &&
                         !std::ranges::binary_search(languages_, fit.languageCode);
    const float place = standing(fit);
    const float chance =
        most / (1 + std::exp(steepness * (evenStanding + (foreign ? foreignHandicap : handicap_) - place)));
    if (garbageWeights_.empty()) {
        return chance;
    }
    return std::min(chance,
                    static_cast<float>(logisticProbability(garbageWeights_, featuresOf(place, fit.probability))));
}

float TopicGate::standing(const TopicFit& fit) const {
    return (logFit(fit) - mean_) / deviation_;
}

} // namespace perigist
