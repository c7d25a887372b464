#pragma once

#include "dates/written_date.h"
#include "text/block.h"

#include <span>

namespace perigist {

struct TextDates {
    std::vector<WrittenDate> datelines;   ///< Where the text says when it was written.
    std::vector<WrittenDate> mentions;    ///< The first few others.
    DateOrder order = DateOrder::Unknown; ///< If the text's other dates show one.
};

/// Looks at the first page or so of a text, but not at quotations.
[[nodiscard]] TextDates findTextDates(std::string_view text, std::span<const Block> blocks);

} // namespace perigist
