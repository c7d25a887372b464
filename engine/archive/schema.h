#pragma once

#include "archive/database.h"
#include "dates/date.h"

#include <optional>

namespace perigist {

using DocumentKey = std::int64_t;

/// Both days of an undated document, so that such documents sort last and lie in no period.
inline constexpr Day undatedDay = latestDay + 1;

[[nodiscard]] inline Date storedDate(const std::optional<Date>& date) {
    return date.value_or(Date{undatedDay, undatedDay});
}

[[nodiscard]] inline std::optional<Date> dateFromStored(Day first, Day last) {
    return first == undatedDay ? std::nullopt : std::optional(Date{first, last});
}

/// The SQL that leads from an empty file to each format in turn. A format's number is the count of its steps.
using FormatSteps = std::span<const char* const>;
[[nodiscard]] FormatSteps formatSteps();

} // namespace perigist
