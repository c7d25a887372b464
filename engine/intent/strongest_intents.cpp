#include "intent/strongest_intents.h"

#include <cmath>
#include <map>

namespace perigist {
namespace {

/// Under 1, so that several mild words outweigh one strong one.
constexpr float weightExponent = 0.7F;
/// In a short text one weak word passes these, and one bare "not" does not.
constexpr float leastOpinion = 0.4F;
constexpr float leastAction = 0.7F;
constexpr float leastOwn = 0.6F;
/// People soften their complaints, and pad them with courtesies.
constexpr float complaintFactor = 1.2F;
/// Who recommends has got over their grumbles, and who leaves is not praising.
constexpr float overruledShare = 0.7F;
/// A plan or an advice is rarer than an opinion, and says more.
constexpr float actionFactor = 1.25F;

using IntentWeights = std::array<float, intentNames.size()>;

/// How many times the least evidence a text needs. A long one has some by chance, and a formal or impersonal one is
/// probably a report.
float doubtOf(const Voice& voice) {
    constexpr float usualWords = 200;
    constexpr float wordsOfOneLiner = 17;
    const float length = std::pow(std::max(voice.words / usualWords, 1.0F), 0.8F);
    const bool impersonal = voice.sentencesWithWriter == 0 && voice.customer == 0;
    const float absence = impersonal ? std::sqrt(std::max(voice.words / wordsOfOneLiner, 1.0F)) : 1;
    const float formality = voice.formal / (1 + std::min(voice.sentencesWithWriter, 2.0F) + voice.customer);
    return length * absence * (1 + formality + (4 * formality * formality));
}

void letActionsOverrule(IntentWeights& weights) {
    auto& [purchase, quit, recommend, warn, praise, complain] = weights;
    complain = std::max((complaintFactor * complain) - (overruledShare * (recommend + (purchase / 3))), 0.0F);
    praise = std::max(praise - (overruledShare * (warn + quit)), 0.0F);
}

} // namespace

std::vector<std::string> strongestIntents(std::span<const IntentMatch> matches, const Voice& voice) {
    IntentWeights weights{};
    std::map<std::string_view, float> own;
    for (const IntentMatch& match : matches) {
        const auto* known = std::ranges::find(intentNames, match.intent);
        (known == intentNames.end() ? own[match.intent] : weights.at(known - intentNames.begin())) +=
            std::pow(match.weight, weightExponent);
    }
    letActionsOverrule(weights);

    const float doubt = doubtOf(voice);
    std::vector<std::tuple<bool, float, std::string_view>> passed;
    for (std::size_t index = 0; index < weights.size(); ++index) {
        const bool isOpinion = static_cast<Intent>(index) >= Intent::Praise;
        const float net = weights.at(index) - weights.at(indexOf(opposite(static_cast<Intent>(index))));
        const float least = doubt * (isOpinion ? leastOpinion : leastAction);
        // A customer who has much to say on both sides still comes down on one.
        const bool weighsBoth = isOpinion && voice.customer > voice.formal && weights.at(index) >= least;
        if (net >= least || (weighsBoth && net > 0)) {
            passed.emplace_back(false, isOpinion ? net : actionFactor * net, intentNames.at(index));
        }
    }
    for (const auto& [name, weight] : own) {
        if (weight >= leastOwn) {
            passed.emplace_back(true, weight, name);
        }
    }
    std::ranges::sort(passed, std::greater());
    std::vector<std::string> intents;
    for (const auto& [isOwn, weight, name] : std::span(passed).first(std::min(passed.size(), mostIntents))) {
        intents.emplace_back(name);
    }
    return intents;
}

} // namespace perigist
