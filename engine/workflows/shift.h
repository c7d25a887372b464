#pragma once

#include "learn/significance.h"
#include "workflows/breakdown.h"

namespace perigist {

/// How many documents have a class, an intent or a phrase, in a period and in what it is compared with.
struct Shift {
    std::string name;
    Proportion now;
    Proportion before;

    /// Positive for a rise.
    [[nodiscard]] double significance() const { return signedG(now, before); }
    [[nodiscard]] double chance() const { return chanceOf(significance()); }
    /// Stricter than the usual 5 %, as dozens are tested at once.
    [[nodiscard]] bool isSignificant() const { return chance() < 0.01; }
};

struct BreakdownShifts {
    std::vector<Shift> classes; ///< As in a Breakdown, and then Unclassified under the empty name.
    std::vector<Shift> intents;
};

[[nodiscard]] BreakdownShifts shiftsBetween(const Tally& now, const Tally& before, const Profiles& profiles);

} // namespace perigist
