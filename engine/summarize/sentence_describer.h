#pragma once

#include "summarize/summary.h"
#include "text/analyzed_text.h"

namespace perigist {

/// What RankedSentence::hash is for a sentence in valid UTF-8; 0 if it has no words.
[[nodiscard]] Hash sentenceHash(std::string_view sentence);

/// Finds all that ranking needs in the sentences of one text, which must come in their order.
class SentenceDescriber {
public:
    SentenceDescriber(const AnalyzedText& text, const CueDictionary& cues);

    [[nodiscard]] RankedSentence describe(const Sentence& sentence, std::uint32_t position);

private:
    struct Surface;

    [[nodiscard]] Surface surfaceOf(std::string_view written);

    const AnalyzedText* text_;
    const CueDictionary* cues_;
    std::vector<std::uint32_t> lastSeenIn_; ///< For each term of the title, the last sentence that had it.
    float titleTerms_ = 0;
    int speechLeft_ = 0; ///< For how many more sentences an open quotation mark counts.
};

} // namespace perigist
