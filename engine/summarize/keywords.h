#pragma once

#include "summarize/summary.h"
#include "text/analyzed_text.h"

namespace perigist {

/// The phrases that a text is most about, best first, as the text spells them. None is part of another.
[[nodiscard]] std::vector<Keyword> findKeywords(const AnalyzedText& text, std::size_t count);

/// Whether all the terms of one keyword are in the other.
[[nodiscard]] bool isNearRepeat(std::span<const TermKey> one, std::span<const TermKey> other);

} // namespace perigist
