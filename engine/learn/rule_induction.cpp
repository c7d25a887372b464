#include "learn/rule_induction.h"

#include "learn/random.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace perigist {
namespace {

using RuleCases = std::vector<const RuleCase*>;

struct Cover {
    double right = 0;
    double wrong = 0;

    void add(bool isRight) { ++(isRight ? right : wrong); }
    /// Laplace's estimate.
    [[nodiscard]] double precision() const { return (right + 1) / (right + wrong + 2); }
};

Cover coverOf(const Rule& rule, const RuleCases& cases) {
    Cover cover;
    for (const RuleCase* one : cases) {
        if (rule.covers(one->values)) {
            cover.add(one->outcome == rule.outcome);
        }
    }
    return cover;
}

/// Of each condition that a case with the outcome meets.
std::map<Rule::Condition, Cover> coversOfConditions(const RuleCases& cases, std::uint16_t outcome) {
    std::map<Rule::Condition, Cover> covers;
    for (const bool right : {true, false}) {
        for (const RuleCase* one : cases) {
            for (std::uint16_t feature = 0; (one->outcome == outcome) == right && feature < one->values.size();
                 ++feature) {
                const Rule::Condition condition{feature, one->values[feature]};
                if (right || covers.contains(condition)) {
                    covers[condition].add(right);
                }
            }
        }
    }
    return covers;
}

/// Adds the condition with the highest FOIL gain, for as long as one gains.
Rule grownRule(RuleCases cases, std::uint16_t outcome) {
    Rule rule{.outcome = outcome};
    const auto information = [](const Cover& cover) { return std::log2(cover.right / (cover.right + cover.wrong)); };
    for (Cover now = coverOf(rule, cases); now.wrong > 0 && now.right > 0; now = coverOf(rule, cases)) {
        double mostGain = 0;
        Rule::Condition chosen;
        for (const auto& [condition, cover] : coversOfConditions(cases, outcome)) {
            if (const double gain = cover.right * (information(cover) - information(now)); gain > mostGain) {
                mostGain = gain;
                chosen = condition;
            }
        }
        if (mostGain == 0) {
            break;
        }
        rule.conditions.push_back(chosen);
        std::erase_if(cases, [&](const RuleCase* one) { return !rule.covers(one->values); });
    }
    return rule;
}

/// Drops the last conditions, if the rule is as precise without them.
Rule prunedRule(const Rule& rule, const RuleCases& cases) {
    Rule best = rule;
    for (Rule shorter = rule; shorter.conditions.size() > 1;) {
        shorter.conditions.pop_back();
        if (coverOf(shorter, cases).precision() >= coverOf(best, cases).precision()) {
            best = shorter;
        }
    }
    return best;
}

/// Takes the cases that the new rules cover out of `left`.
void addRulesFor(std::uint16_t outcome, RuleCases& left, std::vector<Rule>& rules) {
    for (;;) {
        RuleCases growing;
        RuleCases pruning;
        std::size_t right = 0;
        std::size_t wrong = 0;
        for (const RuleCase* one : left) {
            (++(one->outcome == outcome ? right : wrong) % 3 == 0 ? pruning : growing).push_back(one);
        }
        Rule rule = prunedRule(grownRule(std::move(growing), outcome), pruning);
        const Cover cover = coverOf(rule, left);
        if (rule.conditions.empty() || cover.right <= cover.wrong || coverOf(rule, pruning).precision() < 0.5) {
            return;
        }
        rule.covered = static_cast<std::uint32_t>(cover.right + cover.wrong);
        rule.right = static_cast<std::uint32_t>(cover.right);
        std::erase_if(left, [&](const RuleCase* one) { return rule.covers(one->values); });
        rules.push_back(std::move(rule));
    }
}

} // namespace

bool Rule::covers(std::span<const std::uint16_t> values) const {
    return std::ranges::all_of(conditions, [&](Condition one) { return values[one.feature] == one.value; });
}

std::vector<Rule> induceRules(std::span<const RuleCase> cases) {
    std::map<std::uint16_t, std::size_t> sizes;
    RuleCases left;
    for (const RuleCase& one : cases) {
        ++sizes[one.outcome];
        left.push_back(&one);
    }
    Random(cases.size()).shuffle(left); // A pattern in their order must not decide which are pruned on.
    std::vector<std::pair<std::uint16_t, std::size_t>> outcomes(sizes.begin(), sizes.end());
    std::ranges::stable_sort(outcomes, {}, [](const auto& one) { return one.second; });
    std::vector<Rule> rules;
    for (const auto& [outcome, size] : outcomes) {
        addRulesFor(outcome, left, rules);
    }
    std::ranges::stable_sort(rules, std::greater(), [](const Rule& rule) {
        return Cover{static_cast<double>(rule.right), static_cast<double>(rule.covered - rule.right)}.precision();
    });
    return rules;
}

} // namespace perigist
