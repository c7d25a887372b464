#pragma once

// Near-duplicates. Texts are compared as sets of pairs of neighbouring stems, in which all numbers are alike.

#include "text/analyzed_text.h"

namespace perigist {

/// Sorted, each once.
[[nodiscard]] std::vector<Hash> shinglesOf(const AnalyzedText& text);

/// The share of their shingles that two texts have in common (Jaccard), from 0 to 1.
[[nodiscard]] double likeness(std::span<const Hash> one, std::span<const Hash> other);

/// A few search tokens, by MinHash. Texts of likeness 0.8 share one with a chance of 99 %, and those of 0.2 with 5 %.
[[nodiscard]] std::vector<std::string> likenessTokens(const AnalyzedText& text);

} // namespace perigist
