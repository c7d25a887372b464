#pragma once

#include "workflows/shift.h"

namespace perigist {

/// What a period is compared with.
struct Baseline {
    enum class Kind : std::uint8_t { Previous, YearBefore, Other };

    Kind kind = Kind::Previous;
    Period other;

    [[nodiscard]] Period of(Period period) const;
    bool operator==(const Baseline&) const = default;
};

struct Comparison : BreakdownShifts {
    Period period;
    Period baseline;
    std::int64_t documents = 0;
    std::int64_t documentsBefore = 0;
    /// Phrases whose change is significant, the most so first. Their counts are those of a search.
    std::vector<Shift> rising;
    std::vector<Shift> falling;
    std::vector<Shift> fresh; ///< In no document of the baseline.
};

/// The rest of the filter applies to both periods. An open end is that of the archive. Throws NeedsPeriod and
/// OverlappingPeriods.
[[nodiscard]] Comparison compare(Database& database, const Filter& filter, const Baseline& baseline);

} // namespace perigist
