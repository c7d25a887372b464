#pragma once

#include "formats/document.h"

#include <string_view>

namespace perigist {

/// Reads one line of JSON Lines. The id is left empty if the record has none. A faulty line gives a refusal.
[[nodiscard]] Reading readJsonRecord(std::string_view line, std::size_t lineNumber, DateOrder order);

} // namespace perigist
