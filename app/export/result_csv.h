#pragma once

// CSV as RFC 4180 has it, in UTF-8 with a byte order mark, without which Excel assumes another encoding.

#include "workflows/explorer.h"

namespace perigist {

/// In quotation marks. One that a spreadsheet would take for a formula gets an apostrophe in front.
[[nodiscard]] std::string csvCell(std::string_view text);

[[nodiscard]] std::string documentsCsvHeader();
[[nodiscard]] std::string csvRow(const DocumentHeader& document);

/// One row for each bar and phrase, and for each step of the timeline.
[[nodiscard]] std::string numbersCsv(const Digest& digest, const std::optional<Comparison>& comparison,
                                     const Timeline& timeline);

} // namespace perigist
