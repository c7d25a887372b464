#pragma once

#include "text/block.h"

#include <optional>
#include <string_view>

namespace perigist::reader {

/// For the built-in styles of word processors, such as "Heading 2" and "Intense Quote". Nothing for any other.
[[nodiscard]] std::optional<BlockKind> kindOfStyleName(std::string_view name);

} // namespace perigist::reader
