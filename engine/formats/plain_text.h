#pragma once

#include "formats/document.h"

#include <string_view>

namespace perigist {

/// Finds the paragraphs, tables, "> " quotations and "-- " signature of plain text. Takes linear time.
[[nodiscard]] std::vector<Block> findBlocks(std::string_view text);

/// Gives a document that has only text its blocks. A short first line that stands alone becomes a heading, and the
/// title unless there is one.
void layOutPlainText(Document& document);

} // namespace perigist
