#pragma once

#include "formats/document.h"

#include <string_view>

namespace perigist {

/// The first field of the export of a whole archive.
inline constexpr const char* exportMark = "perigist_export";
[[nodiscard]] bool startsAsExport(std::string_view bytes);

/// Reads one line of JSON Lines. The id is left empty if the record has none. A faulty line gives a refusal.
[[nodiscard]] Reading readJsonRecord(std::string_view line, std::size_t lineNumber, DateOrder order);

} // namespace perigist
