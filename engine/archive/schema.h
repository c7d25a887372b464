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

[[nodiscard]] constexpr std::int64_t lotOf(Hash fingerprint) {
    return static_cast<std::int64_t>(fingerprint % lotCount);
}

/// The SQL that reads about a share of the documents, by their lots.
struct LotSample {
    explicit LotSample(double share);

    std::string table;
    std::string condition;
};

/// What a row of counts has widened its documents' dates to. Stored by number.
enum class Grain : std::uint8_t { Days, Months, All };

/// The SQL that leads from an empty file to each format in turn. A format's number is the count of its steps.
using FormatSteps = std::span<const char* const>;
[[nodiscard]] FormatSteps formatSteps();

} // namespace perigist
