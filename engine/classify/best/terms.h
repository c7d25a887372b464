#pragma once

#include "classify/bayes/features.h"

namespace perigist::best {

enum class TermKind : std::uint8_t { Word, Phrase, Characters };

/// 46 bits of a hash, and then the kind. A term's block is its top bits, so terms in order are in order of blocks.
using TermKey = std::uint64_t;
inline constexpr unsigned termKeyBits = 48;

[[nodiscard]] constexpr TermKind kindOf(TermKey key) {
    return static_cast<TermKind>(key & 3U);
}

[[nodiscard]] constexpr std::uint32_t blockOf(TermKey key) {
    return static_cast<std::uint32_t>(key / ((TermKey{1} << termKeyBits) / blockCount));
}

/// A word, a run of words, or a run of characters within a word.
struct Term {
    TermKey key = 0;
    float value = 0;
    Hash ngram = 0; ///< That gets the credit for it in an explanation.
};

/// With the values that they have before idf.
[[nodiscard]] std::vector<Term> termsOf(const AnalyzedText& text, const bayes::Features& words, bool withCharacters);

/// Scales terms whose values hold their idf, so that words and characters have their shares of a unit vector.
class TermScale {
public:
    void add(TermKey key, float value) { (isCharacters(key) ? characters_ : words_).squares += value * value; }
    void settle(float characterShare);
    [[nodiscard]] float of(TermKey key) const { return isCharacters(key) ? characters_.factor : words_.factor; }

private:
    struct Part {
        float squares = 0;
        float factor = 0;
    };

    static bool isCharacters(TermKey key) { return kindOf(key) == TermKind::Characters; }

    Part words_;
    Part characters_;
};

} // namespace perigist::best
