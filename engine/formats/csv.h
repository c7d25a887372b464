#pragma once

#include "formats/table.h"

namespace perigist {

/// Splits text at whichever of tab, semicolon, comma and bar gives the most regular rows, or at what Excel's "sep="
/// line says. Throws BrokenRow.
[[nodiscard]] Table parseCsv(std::string_view text);

} // namespace perigist
