#pragma once

#include "dates/date.h"

namespace perigist {

/// A week, month, quarter or year is that of the calendar, and a week starts on Monday.
enum class Preset : std::uint8_t {
    LastSevenDays,
    LastThirtyDays,
    LastWeek,
    ThisMonth,
    LastMonth,
    ThisQuarter,
    LastQuarter,
    ThisYear,
    LastYear
};

[[nodiscard]] Period periodOf(Preset preset, Day today);

} // namespace perigist
