#pragma once

#include "text/analyzed_text.h"
#include "text/lexicon.h"

#include <span>
#include <string_view>

namespace perigist {

/// Turns text into words, stems and sentences, in linear time. Keep one for each thread: it gets faster with use.
class TextAnalyzer {
public:
    explicit TextAnalyzer(const WordLists& lists) : lexicon_(lists) {}

    /// Takes valid UTF-8 of under 4 GB. Detects the language unless its code is given.
    [[nodiscard]] AnalyzedText analyze(std::string_view text, std::span<const Block> blocks,
                                       std::string_view title = {}, std::string_view languageCode = {});

    [[nodiscard]] Lexicon& lexicon() { return lexicon_; }

private:
    Lexicon lexicon_;
};

} // namespace perigist
