#pragma once

#include "text/analyzed_text.h"

#include <optional>

namespace perigist {

struct Readability {
    std::int64_t seconds = 0; ///< That it takes to read.
    /// Björnsson's LIX: the words a sentence, plus the percentage of words with over six letters. It needs no syllables
    /// and so serves any alphabet. 30 is easy and 60 very hard. Nothing without paragraphs, or spaces between words.
    std::optional<int> lix;
};

[[nodiscard]] Readability readabilityOf(const AnalyzedText& text);

} // namespace perigist
