#pragma once

#include "dates/date.h"

#include <optional>
#include <string_view>
#include <vector>

namespace perigist {

/// A date as someone wrote it, in figures or with a month's name in one of the five languages.
struct WrittenDate {
    Date date;                      ///< With the day first, where the order is open.
    std::optional<Date> monthFirst; ///< The other reading of a date such as 04/09/2021.
    std::size_t begin = 0;
    std::size_t end = 0;
    DateOrder proves = DateOrder::Unknown; ///< 25/12/2020 shows that its writer puts the day first.

    /// The date; or, if the order is needed and not known, both readings, marked ambiguous.
    [[nodiscard]] std::vector<FoundDate> readings(DateOrigin origin, DateOrder order) const;
};

/// Every day and month written in a short text, such as a file name, in order. Takes linear time.
[[nodiscard]] std::vector<WrittenDate> findDates(std::string_view text);

/// Reads a value that should be a date. Also takes a bare year, a weekday in front and a time behind.
/// A timestamp keeps its day as written, whatever its zone.
[[nodiscard]] std::optional<WrittenDate> readDate(std::string_view value);

} // namespace perigist
