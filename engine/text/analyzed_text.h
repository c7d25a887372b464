#pragma once

#include "text/block.h"
#include "text/language.h"
#include "text/word.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace perigist {

/// How a sentence ends.
enum class Ending : std::uint8_t { None, Stop, Question };

struct Sentence {
    TextRange range;
    std::uint32_t firstWord = 0;
    std::uint32_t endWord = 0; ///< One past the last.
    BlockKind kind = BlockKind::Paragraph;
    Ending ending = Ending::None;

    [[nodiscard]] std::uint32_t wordCount() const { return endWord - firstWord; }
    /// As against a table, a quoted block or a signature.
    [[nodiscard]] bool isOwnText() const { return kind == BlockKind::Paragraph || kind == BlockKind::Heading; }
};

/// A text split and stemmed once, for every later step. It refers to the text and title that it was made from.
struct AnalyzedText {
    std::string_view text;
    std::string_view title;
    std::string languageCode;
    Language language = Language::Other;
    std::vector<Word> words;
    std::vector<Word> titleWords;    ///< Their ranges are in `title`.
    std::vector<Hash> terms;         ///< The hash of each distinct stem.
    std::vector<Sentence> sentences; ///< They cover all of the text but its white space.

    [[nodiscard]] std::span<const Word> wordsOf(const Sentence& sentence) const {
        return std::span(words).subspan(sentence.firstWord, sentence.wordCount());
    }
};

} // namespace perigist
