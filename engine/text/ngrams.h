#pragma once

#include "text/analyzed_text.h"

#include <cstdint>
#include <vector>

namespace perigist {

inline constexpr int longestNgram = 6;

struct Ngram {
    Hash key = 0; ///< Of its stems.
    std::uint32_t count = 0;
    std::uint8_t length = 0; ///< In words.
    bool hasContent = false; ///< Whether one of its words can tell a topic.
};

/// The distinct n-grams of up to `longest` stems in a text and its title. The single words come first, so a
/// TermId is also an index into the result. N-grams do not cross sentence ends.
[[nodiscard]] std::vector<Ngram> countNgrams(const AnalyzedText& text, int longest);

} // namespace perigist
