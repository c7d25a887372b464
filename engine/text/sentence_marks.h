#pragma once

#include "text/analyzed_text.h"

namespace perigist {

/// Two neighbouring words with punctuation between them.
struct WordPair {
    const Word& before;
    const Word& after;
    bool beforeIsFirst; ///< In its sentence.
};

/// Where the punctuation between two words ends a sentence, closing quotation marks and brackets included; or 0.
[[nodiscard]] std::size_t sentenceEnd(std::string_view text, const WordPair& pair, Language language);

/// Reads the punctuation that follows a sentence's last word.
[[nodiscard]] Ending endingOf(std::string_view punctuation);

} // namespace perigist
