#pragma once

#include "formats/document.h"

namespace perigist {

/// A spreadsheet's day number, as an export has where the cell lost its format; or Unix time in seconds or
/// milliseconds. Their lengths tell them from each other, and from a year or 20240131.
[[nodiscard]] std::optional<Date> countedDate(std::string_view value);

/// Adds a record's date, or a warning if the value is not blank and not a date.
void addRecordDate(Reading& reading, std::string_view value, DateOrder order);

/// Finishes a line or row whose values are in: its blocks, its part "#number", its identity and its fingerprint.
/// One with neither text nor title is refused.
void finishRecord(Reading& reading, std::size_t number);

} // namespace perigist
