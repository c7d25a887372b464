#pragma once

#include "core/hash.h"
#include "text/word_lists.h"

#include <cstdint>
#include <string_view>

namespace perigist {

/// Bytes of a UTF-8 text; `end` is one past the last.
struct TextRange {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    [[nodiscard]] std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
    bool operator==(const TextRange&) const = default;
};

/// How a word is written, as bits.
enum WordShape : std::uint8_t {
    Capitalized = 1U << 0U, ///< Starts with a capital.
    AllCapitals = 1U << 1U, ///< Has two or more capitals and no small letter.
    Lowercase = 1U << 2U,   ///< Starts with a small letter.
    Numeric = 1U << 3U,     ///< Starts with a digit.
    Emoji = 1U << 4U,
    Unspaced = 1U << 5U, ///< In a script without spaces between words, such as Chinese or Thai.
};

/// What stands between a word and the one before it.
enum class Gap : std::uint8_t {
    Space,       ///< One space, or nothing.
    Hyphen,      ///< One hyphen or apostrophe.
    WideSpace,   ///< Any other run of white space, such as a line end.
    Punctuation, ///< Anything else; also before the first word.
};

/// An index into AnalyzedText::terms.
using TermId = std::uint32_t;

struct Word {
    TextRange range;
    Hash form = 0;   ///< Of the folded spelling. Dictionaries match this.
    TermId term = 0; ///< Words with the same stem have the same term.
    std::uint8_t shape = 0;
    std::uint8_t roles = 0; ///< In the language of its text.
    Gap gap = Gap::Punctuation;

    [[nodiscard]] bool is(WordShape wanted) const { return (shape & wanted) != 0; }
    [[nodiscard]] bool is(WordRole wanted) const { return (roles & wanted) != 0; }
    [[nodiscard]] std::uint32_t bytes() const { return range.end - range.begin; }

    /// Whether the word can say something about the topic.
    [[nodiscard]] bool isContent() const {
        return (roles & (FunctionWord | CommonWord)) == 0 && (shape & (Numeric | Emoji)) == 0 && bytes() > 1;
    }
};

} // namespace perigist
