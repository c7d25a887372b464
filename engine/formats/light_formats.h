#pragma once

// The formats that are safe to read in any process. What these give still lacks the dates of its path.

#include "formats/document.h"
#include "formats/read_options.h"
#include "formats/table_plan.h"

namespace perigist {

/// Throws NotText or NoText.
[[nodiscard]] Reading readText(std::string bytes, const ReadOptions& options);

/// Whole lines of JSON Lines. Blank ones are passed over.
[[nodiscard]] std::vector<Reading> readJsonLines(std::string_view lines, std::size_t firstLine,
                                                 const ReadOptions& options);

/// A table without prose. Throws NoText.
[[nodiscard]] Reading readWholeTable(const Table& table);

} // namespace perigist
