#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace perigist {

/// A case whose features are categories.
struct RuleCase {
    std::vector<std::uint16_t> values;
    std::uint16_t outcome = 0;
};

struct Rule {
    struct Condition {
        std::uint16_t feature = 0;
        std::uint16_t value = 0;

        auto operator<=>(const Condition&) const = default;
    };

    std::vector<Condition> conditions;
    std::uint16_t outcome = 0;
    std::uint32_t covered = 0; ///< Cases that it fired on when it was learned,
    std::uint32_t right = 0;   ///< and those of them that had its outcome.

    [[nodiscard]] bool covers(std::span<const std::uint16_t> values) const;
};

/// In the manner of RIPPER (Cohen, 1995): for each outcome, rarest first, a rule is grown on two thirds of the cases
/// that are left and pruned on the others, until one is wrong as often as right. The first rule that covers a case
/// decides it, and the surest come first.
[[nodiscard]] std::vector<Rule> induceRules(std::span<const RuleCase> cases);

} // namespace perigist
