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

/// Each document has a lot below this, drawn from its fingerprint. Those under any limit are a fair sample, and the
/// same one whatever the order of import.
inline constexpr std::int64_t lotCount = 1 << 24;
/// The lots under this have an index of their own. The schema has the same number.
inline constexpr std::int64_t lowLots = lotCount / 16;

[[nodiscard]] constexpr std::int64_t lotOf(Hash fingerprint) {
    return static_cast<std::int64_t>(fingerprint % lotCount);
}

/// The `grain` of a row of counts.
inline constexpr int dayGrain = 0;
inline constexpr int monthGrain = 1;

/// The SQL that leads from an empty file to each format in turn. A format's number is the count of its steps.
using FormatSteps = std::span<const char* const>;
[[nodiscard]] FormatSteps formatSteps();

} // namespace perigist
