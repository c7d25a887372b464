#include "classify/published/collective.h"

#include "core/strings.h"

#include <oneapi/tbb/parallel_for.h>

#include <algorithm>
#include <format>

namespace perigist::published {
namespace {

/// The score of a class that has every vote: this, and so much more for an identical nearest example.
constexpr float unanimousScore = 2;
constexpr float nearnessScore = 3;
/// The neighbours' shares break ties, and so weigh a little less than one vote.
constexpr float tieBreakingSay = 0.9F;

} // namespace

Collective::Collective(SharedCorpus corpus, CollectivePlan plan)
    : corpus_(std::move(corpus)), plan_(std::move(plan)), members_(plan_.members.size()) {
    const TermStatistics statistics(*corpus_);
    tbb::parallel_for(std::size_t{0}, members_.size(), [&](std::size_t index) {
        members_[index].emplace(
            *corpus_, plan_.selection.appliedTo(termWeightsOf(statistics, plan_.members[index].weighting), statistics),
            plan_.k);
    });
}

Collective::Ballot Collective::ballotOf(const Bag& bag, std::optional<std::uint32_t> skipped) const {
    Ballot ballot{.shares = std::vector<float>(corpus_->classCount)};
    const float part = 1 / static_cast<float>(members_.size());
    for (const std::optional<Neighbours>& member : members_) {
        const std::vector<Voter> voters = member->votersFor(bag, skipped);
        const std::vector<float> shares = sharesOf(voters, *corpus_);
        ballot.choices.push_back(
            voters.empty() ? noClass : static_cast<ClassId>(std::ranges::max_element(shares) - shares.begin()));
        ballot.nearest += voters.empty() ? 0 : part * voters[0].similarity;
        std::ranges::transform(ballot.shares, shares, ballot.shares.begin(),
                               [&](float sum, float share) { return sum + (part * share); });
    }
    return ballot;
}

Rule Collective::ruleFor(const std::vector<ClassId>& choices) const {
    const auto fired = std::ranges::find_if(plan_.rules, [&](const Rule& rule) { return rule.covers(choices); });
    return fired != plan_.rules.end() ? *fired : Rule{{{0, choices[0]}}, choices[0]};
}

std::vector<float> Collective::score(const Bag& bag) const {
    auto [choices, scores, nearest] = ballotOf(bag);
    float whole = 1;
    const auto add = [&](ClassId id, float say) {
        whole += say / tieBreakingSay;
        if (id != noClass) {
            scores[id] += say / tieBreakingSay;
        }
    };
    if (plan_.goesByRules) {
        add(ruleFor(choices).outcome, 1);
    } else if (members_.size() > 1) {
        for (std::size_t index = 0; index < members_.size(); ++index) {
            add(choices[index], plan_.members[index].say);
        }
    }
    std::ranges::for_each(scores,
                          [scale = (unanimousScore + (nearnessScore * nearest)) / whole](float& one) { one *= scale; });
    return std::move(scores);
}

SparseVector Collective::weigh(const Bag& bag, ClassId id) const {
    SparseVector weights;
    for (const std::optional<Neighbours>& member : members_) {
        for (const auto [term, weight] : member->weigh(bag, id)) {
            weights.push_back({term, weight / static_cast<float>(members_.size())});
        }
    }
    return weights;
}

Grounds Collective::groundsOf(const Bag& bag, ClassId id) const {
    const std::vector<ClassId> choices = choicesFor(bag);
    const auto first = std::ranges::find(choices, id);
    Grounds grounds{
        neighboursIn(id, members_[first == choices.end() ? 0 : first - choices.begin()]->votersFor(bag), *corpus_)};
    for (std::size_t index = 0; index < members_.size(); ++index) {
        if (members_.size() > 1 && choices[index] == id) {
            grounds.voters.push_back(nameOf(plan_.members[index].weighting));
        }
    }
    if (const Rule rule = ruleFor(choices); plan_.goesByRules && rule.outcome == id) {
        grounds.rule = textOf(rule);
    }
    return grounds;
}

std::string Collective::textOf(const Rule& rule) const {
    std::vector<std::string> conditions;
    conditions.reserve(rule.conditions.size());
    for (const auto [member, id] : rule.conditions) {
        conditions.push_back(nameOf(plan_.members[member].weighting) + " = " +
                             (id == noClass ? "-" : plan_.classNames.at(id)));
    }
    return std::format("{} → {}{}", joined(conditions, " & "), plan_.classNames.at(rule.outcome),
                       rule.covered == 0 ? "" : std::format(" ({}/{})", rule.right, rule.covered));
}

std::vector<std::string> Collective::rules() const {
    std::vector<std::string> texts;
    std::ranges::transform(plan_.rules, std::back_inserter(texts), [&](const Rule& rule) { return textOf(rule); });
    if (plan_.goesByRules) {
        texts.push_back(nameOf(plan_.members[0].weighting) + " = * → *");
    }
    return texts;
}

std::string Collective::recipe() const {
    std::vector<std::string> members;
    members.reserve(plan_.members.size());
    for (const auto [weighting, say] : plan_.members) {
        members.push_back(nameOf(weighting) + (say == 1 ? "" : std::format(" {:.2f}", say)));
    }
    return members.size() > 1 ? joined(members, ", ") : "";
}

void Collective::write(ByteWriter& bytes) const {
    corpus_->write(bytes);
    bytes.count(plan_.members.size());
    for (const auto [weighting, say] : plan_.members) {
        bytes.count(static_cast<std::uint64_t>(weighting));
        bytes.fixed(say);
    }
    bytes.count(plan_.k);
    bytes.fixed(plan_.selection.share);
    bytes.fixed(plan_.selection.threshold);
    bytes.count(plan_.goesByRules ? 1 : 0);
    bytes.texts(plan_.classNames);
    bytes.count(plan_.rules.size());
    for (const Rule& rule : plan_.rules) {
        bytes.count(rule.conditions.size());
        for (const auto [member, id] : rule.conditions) {
            bytes.count(member);
            bytes.count(id);
        }
        bytes.count(rule.outcome);
        bytes.count(rule.covered);
        bytes.count(rule.right);
    }
}

SharedModel readCollective(ByteReader& bytes) {
    auto corpus = std::make_shared<const TermCorpus>(TermCorpus::read(bytes));
    CollectivePlan plan{std::vector<CollectivePlan::Member>(bytes.length())};
    for (CollectivePlan::Member& member : plan.members) {
        member = {static_cast<Weighting>(readIndex(bytes, static_cast<std::size_t>(Weighting::Ntw) + 1)),
                  bytes.fixed<float>()};
    }
    plan.k = bytes.count();
    plan.selection = {bytes.fixed<float>(), bytes.fixed<float>()};
    plan.goesByRules = bytes.count() != 0;
    plan.classNames = bytes.texts();
    plan.rules.resize(bytes.length());
    for (Rule& rule : plan.rules) {
        rule.conditions.resize(bytes.length());
        for (Rule::Condition& condition : rule.conditions) {
            condition = {static_cast<std::uint16_t>(readIndex(bytes, plan.members.size())), bytes.count<ClassId>()};
            if (const auto [member, id] = condition; id != Collective::noClass && id >= corpus->classCount) {
                throw Error(Fault::DamagedData);
            }
        }
        rule.outcome = static_cast<ClassId>(readIndex(bytes, corpus->classCount));
        rule.covered = bytes.count<std::uint32_t>();
        rule.right = bytes.count<std::uint32_t>();
    }
    const bool lacksNames = plan.goesByRules && plan.classNames.size() != corpus->classCount;
    if (plan.members.empty() || !(plan.selection.share > 0) || lacksNames) {
        throw Error(Fault::DamagedData);
    }
    return std::make_shared<Collective>(std::move(corpus), std::move(plan));
}

} // namespace perigist::published
