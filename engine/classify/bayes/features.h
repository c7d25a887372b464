#pragma once

#include "classify/lazy_blocks.h"
#include "text/analyzed_text.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace perigist::bayes {

/// An n-gram is known by its block and a key of this many bits, of which the lowest marks a single word. Among the
/// 30 million n-grams of a large training set, the chance that any two share both is under 1 %.
inline constexpr unsigned keyBits = 48;

[[nodiscard]] constexpr bool isWordKey(std::uint64_t key) {
    return (key & 1U) != 0;
}

/// An example's share of its class's sums is a fraction of this, so that sums are exact in any order.
inline constexpr float unitShare = 65'535;

struct Feature {
    Hash ngram = 0;
    float frequency = 0;     ///< 1 + ln(occurrences).
    std::uint8_t length = 0; ///< In words.
    bool hasContent = false;

    [[nodiscard]] std::uint32_t block() const { return static_cast<std::uint32_t>(ngram % blockCount); }
    [[nodiscard]] std::uint64_t key() const {
        return ((ngram >> (64 - keyBits)) & ~std::uint64_t{1}) | (length == 1 ? 1U : 0U);
    }
};

struct Features {
    std::vector<Feature> all;
    float toShare = 0; ///< Scales the frequencies to a vector of length unitShare.

    /// What the text adds to the sum of a feature when it is an example.
    [[nodiscard]] std::uint16_t shareOf(const Feature& feature) const {
        return static_cast<std::uint16_t>(std::min(unitShare, (feature.frequency * toShare) + 1));
    }
};

[[nodiscard]] Features featuresOf(const AnalyzedText& text, int ngrams);

} // namespace perigist::bayes
