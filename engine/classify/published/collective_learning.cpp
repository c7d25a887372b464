#include "classify/published/collective.h"
#include "core/strings.h"

#include "learn/logistic.h"

#include <oneapi/tbb/parallel_for.h>

#include <numeric>
#include <set>

namespace perigist::published {
namespace {

/// Of nine parts of the examples, the members do not see two.
constexpr std::uint32_t allParts = 9;
constexpr std::uint32_t unseenParts = 2;
/// So much of a logistic weight is one vote, until the examples say otherwise.
constexpr double usualSay = 0.7;
constexpr double sayPriorStrength = 5;

/// What the members make of an example that is not among their neighbours.
struct Hearing {
    std::vector<ClassId> choices;
    const ClassList* truth = nullptr;

    [[nodiscard]] bool isRight(ClassId id) const { return std::ranges::binary_search(*truth, id); }
};

/// Either on examples that the members have not seen, or on all, each of which then only is no neighbour of itself.
std::vector<Hearing> hearingsOf(const LearningTask& task, const CollectivePlan& plan, bool unseen) {
    const TermCorpus& corpus = *task.corpus;
    const std::vector<std::uint32_t> parts = corpus.folds(allParts);
    const auto isSeen = [&](std::uint32_t row) { return parts[row] >= unseenParts; };
    const Collective members(unseen ? std::make_shared<const TermCorpus>(corpus.keeping(isSeen)) : task.corpus, plan);
    std::vector<Hearing> hearings(corpus.size());
    tbb::parallel_for(std::uint32_t{0}, corpus.size(), [&](std::uint32_t row) {
        task.control.throwIfStopped();
        // A trial is judged on a part only, as the others would cost much and change its scores little.
        if (!(unseen || task.isTrial) || !isSeen(row)) {
            hearings[row] = {members.choicesFor(corpus.bags[row], unseen ? std::nullopt : std::optional(row)),
                             &corpus.classes[row]};
        }
    });
    std::erase_if(hearings, [](const Hearing& one) { return one.truth == nullptr; });
    return hearings;
}

/// Puts the members that are most often right first, and keeps `size` of them.
void keepBestMembers(CollectivePlan& plan, std::vector<Hearing>& hearings, std::size_t size) {
    std::vector<std::size_t> right(plan.members.size());
    for (const Hearing& hearing : hearings) {
        for (std::size_t member = 0; member < right.size(); ++member) {
            right[member] += hearing.isRight(hearing.choices[member]) ? 1 : 0;
        }
    }
    std::vector<std::size_t> order(right.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t member) { return right[member]; });
    order.resize(std::min(size, order.size()));
    const auto reorder = [&](auto& items) {
        const auto before = std::exchange(items, {});
        for (const std::size_t member : order) {
            items.push_back(before[member]);
        }
    };
    reorder(plan.members);
    for (Hearing& hearing : hearings) {
        reorder(hearing.choices);
    }
}

/// By logistic regression of whether a class is right on which members name it.
void fitSays(CollectivePlan& plan, const std::vector<Hearing>& hearings) {
    LogisticCases cases;
    for (const Hearing& hearing : hearings) {
        for (const ClassId id : std::set(hearing.choices.begin(), hearing.choices.end())) {
            std::vector<float> features{1};
            std::ranges::transform(hearing.choices, std::back_inserter(features),
                                   [&](ClassId one) { return one == id ? 1.0F : 0.0F; });
            cases.add(features, hearing.isRight(id));
        }
    }
    std::vector<double> prior(plan.members.size() + 1, usualSay);
    prior[0] = -usualSay * static_cast<double>(plan.members.size()) / 2;
    const std::vector<double> weights = fitLogistic(cases, prior, sayPriorStrength);
    for (std::size_t member = 0; member < plan.members.size(); ++member) {
        plan.members[member].say = static_cast<float>(std::max(weights[member + 1], 0.0) / usualSay);
    }
}

CollectivePlan planOfMembers(const OptionValues& options) {
    CollectivePlan plan{.k = options.count("k")};
    for (const std::string_view name : split(options.text("members"), '+')) {
        plan.members.push_back({weightingNamed(name)});
    }
    return plan;
}

} // namespace

SharedModel learnKnn(const LearningTask& task) {
    return std::make_shared<Collective>(
        task.corpus, CollectivePlan{{{weightingNamed(task.options.text("weighting"))}},
                                    task.options.count("k"),
                                    {task.options.number("share"), task.options.number("threshold")}});
}

SharedModel learnVote(const LearningTask& task) {
    CollectivePlan plan = planOfMembers(task.options);
    const bool fitted = task.options.text("weights") == "fitted";
    if (fitted || task.options.count("size") < plan.members.size()) {
        std::vector<Hearing> hearings = hearingsOf(task, plan, true);
        keepBestMembers(plan, hearings, task.options.count("size"));
        if (fitted) {
            fitSays(plan, hearings);
        }
    }
    return std::make_shared<Collective>(task.corpus, std::move(plan));
}

SharedModel learnRules(const LearningTask& task) {
    CollectivePlan plan = planOfMembers(task.options);
    std::vector<Hearing> hearings = hearingsOf(task, plan, task.options.text("scheme") == "held-out");
    keepBestMembers(plan, hearings, task.options.count("size"));
    std::vector<RuleCase> cases;
    for (const Hearing& hearing : hearings) {
        // Of several classes, the one to learn is the first that a member names.
        const auto named = std::ranges::find_first_of(hearing.choices, *hearing.truth);
        cases.push_back({hearing.choices, named != hearing.choices.end() ? *named : hearing.truth->front()});
    }
    plan.goesByRules = true;
    plan.rules = induceRules(cases);
    plan.classNames.assign(task.classNames.begin(), task.classNames.end());
    return std::make_shared<Collective>(task.corpus, std::move(plan));
}

} // namespace perigist::published
