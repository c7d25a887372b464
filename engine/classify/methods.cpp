#include "classify/methods.h"

#include "classify/bayes/bayes.h"
#include "classify/best/best.h"
#include "classify/published/published.h"
#include "core/strings.h"

#include <algorithm>
#include <array>

namespace perigist {
namespace {

using OptionKind = MethodOption::Kind;

constexpr MethodOption weightingOption(std::string_view usual) {
    return {.name = "weighting", .kind = OptionKind::Choice, .usual = usual, .choices = published::weightingNames};
}

constexpr MethodOption neighboursOption(std::string_view usual) {
    return {"k", OptionKind::Count, usual, 1, 100, "", "1,2,3,5,7,9,11,13,15"};
}

constexpr MethodOption shareOption{"share", OptionKind::Number, "1", 0.001, 1, "", "0.1,0.2,0.4,0.6,0.8,1"};
constexpr MethodOption thresholdOption{"threshold", OptionKind::Number, "0", 0, 100};
constexpr MethodOption membersOption{.name = "members",
                                     .kind = OptionKind::Choices,
                                     .usual = published::weightingNames,
                                     .choices = published::weightingNames};
constexpr MethodOption sizeOption{"size", OptionKind::Count, "7", 1, 7, "", "2,3,4,5,6,7"};
constexpr std::string_view clusterCurve = "10,20,30,40,50,60,70";
constexpr MethodOption clustersOption{"clusters", OptionKind::Count, "60", 1, 250, "", clusterCurve};
constexpr MethodOption individualsOption{"individuals", OptionKind::Count, "200", 4, 2000};
constexpr MethodOption generationsOption{"generations", OptionKind::Count, "200", 1, 10'000};
constexpr MethodOption seedOption{"seed", OptionKind::Count, "1", 0, 1'000'000};

constexpr std::array plainBayesOptions{MethodOption{"smoothing", OptionKind::Number, "0.03", 0.001, 10}};
constexpr std::array knnOptions{weightingOption("trr"), neighboursOption("9"), shareOption, thresholdOption};
constexpr std::array rocchioOptions{weightingOption("idf"), shareOption, thresholdOption};
constexpr std::array svmOptions{weightingOption("idf"), shareOption, thresholdOption,
                                MethodOption{"cost", OptionKind::Number, "1", 0.01, 100}};
constexpr std::array voteOptions{
    membersOption, sizeOption, neighboursOption("5"),
    MethodOption{.name = "weights", .kind = OptionKind::Choice, .usual = "equal", .choices = "equal+fitted"}};
constexpr std::array rulesOptions{
    membersOption, sizeOption, neighboursOption("5"),
    MethodOption{.name = "scheme", .kind = OptionKind::Choice, .usual = "all", .choices = "all+held-out"}};
constexpr std::array relevanceOptions{MethodOption{"clusters", OptionKind::Count, "0", 0, 250, "", clusterCurve}};
constexpr std::array geneticOptions{clustersOption, individualsOption, generationsOption, seedOption};
constexpr std::array coevolutionOptions{clustersOption, individualsOption, generationsOption, seedOption,
                                        MethodOption{"exchange", OptionKind::Count, "10", 1, 10'000}};
constexpr std::array twoStageOptions{weightingOption("trr"), neighboursOption("9")};
constexpr std::array pollOptions{neighboursOption("10"), MethodOption{"cutoff", OptionKind::Number, "0.5", 0, 1},
                                 MethodOption{"terms", OptionKind::Count, "300", 1, 10'000}};

template <std::unique_ptr<Trainer> (*make)(const TrainingSettings&)>
std::unique_ptr<Trainer> withoutOptions(const TrainingSettings& settings, const OptionValues& /*options*/) {
    return make(settings);
}

/// Only bayes-plain takes runs of words for its terms.
template <published::Learner learn, published::ModelReader read>
constexpr Method termMethod(std::string_view name, std::span<const MethodOption> options,
                            decltype(Method::amend) amend = nullptr) {
    return {name, options,
            [](const TrainingSettings& settings, const OptionValues& values) {
                return published::makeTermTrainer(settings, values, learn,
                                                  learn == published::learnPlainBayes ? settings.ngrams : 1);
            },
            [](const PartLoader& parts) { return published::loadTermScorer(parts, read); }, amend};
}

using namespace published;

constexpr std::array methods{
    Method{"bayes", {}, withoutOptions<makeBayesTrainer>, loadBayes, amendBayes},
    Method{"best", {}, withoutOptions<makeBestTrainer>, loadBest},
    termMethod<learnPlainBayes, readLinear>("bayes-plain", plainBayesOptions),
    termMethod<learnKnn, readCollective>("knn", knnOptions),
    termMethod<learnRocchio, readLinear>("rocchio", rocchioOptions),
    termMethod<learnSvm, readLinear>("svm", svmOptions),
    termMethod<learnVote, readCollective>("vote", voteOptions),
    termMethod<learnRules, readCollective>("rules", rulesOptions),
    termMethod<learnRelevance, readLinear>("relevance", relevanceOptions),
    termMethod<learnByEvolution, readLinear>("genetic", geneticOptions),
    termMethod<learnByEvolution, readLinear>("coevolution", coevolutionOptions),
    termMethod<learnTwoStage, readTwoStage>("two-stage", twoStageOptions),
    termMethod<learnMajorityPoll, readPoll>("poll-majority", pollOptions, amendPoll),
    termMethod<learnWeightedPoll, readPoll>("poll-weighted", pollOptions, amendPoll),
    termMethod<learnUnbiasedPoll, readPoll>("poll-unbiased", pollOptions, amendPoll),
};

const Method& methodNamed(std::string_view typed) {
    const auto* found = std::ranges::find(methods, toAsciiLower(trimmed(typed)), &Method::name);
    if (found == methods.end()) {
        std::vector<std::string> names;
        std::ranges::transform(methods, std::back_inserter(names),
                               [](const Method& one) { return std::string(one.name); });
        throw Error(Fault::UnknownName, {std::string(typed), joined(names, ", ")});
    }
    return *found;
}

} // namespace

std::span<const Method> classifierMethods() {
    return methods;
}

MethodChoice::MethodChoice(std::string_view typed)
    : method(&methodNamed(typed.substr(0, typed.find(':')))), options(method->options) {
    const std::size_t colon = typed.find(':');
    for (const std::string_view one : split(colon == std::string_view::npos ? "" : typed.substr(colon + 1), ',')) {
        if (trimmed(one).empty()) {
            continue;
        }
        if (method->options.empty()) {
            throw Error(Fault::TakesNoOptions, {std::string(method->name)});
        }
        const std::size_t equals = one.find('=');
        options.set(toAsciiLower(trimmed(one.substr(0, equals))),
                    equals == std::string_view::npos ? "" : one.substr(equals + 1));
    }
}

std::string MethodChoice::text() const {
    const std::vector<std::string> changes = options.changes();
    return std::string(method->name) + (changes.empty() ? "" : ':' + joined(changes, ","));
}

const Method& methodOf(const TrainingSettings& settings) {
    return *MethodChoice(settings.method).method;
}

std::unique_ptr<Trainer> trainerFor(const TrainingSettings& settings) {
    const MethodChoice choice(settings.method);
    return choice.method->makeTrainer(settings, choice.options);
}

} // namespace perigist
