#pragma once

#include "formats/document.h"

namespace perigist {

/// The dates in the name of a file, and in the folders of its path. Ambiguous ones have both readings.
[[nodiscard]] std::vector<FoundDate> datesOfPath(std::string_view path);

/// To what is inside a file, the file's name says no more than a folder's does.
[[nodiscard]] std::vector<FoundDate> asOfContainer(std::vector<FoundDate> pathDates);

/// Makes the same bytes under two dates two documents: it adds the first date of the path to the fingerprint.
void addPathDate(Reading& reading, std::span<const FoundDate> pathDates);

/// Adds the dates that the text states and mentions, settles ambiguous ones by `order` or by other dates of the text,
/// and ranks them all. Warns if the chosen date stays ambiguous.
void settleDates(Reading& reading, DateOrder order);

} // namespace perigist
