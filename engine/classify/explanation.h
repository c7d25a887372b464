#pragma once

#include "classify/scorer.h"

namespace perigist {

struct WeighedPhrase {
    std::string text;              ///< As the document first spells it.
    float weight = 0;              ///< What it adds to the class's score; negative if it speaks against.
    Hash key = 0;                  ///< The same for all forms of its words.
    std::vector<TextRange> ranges; ///< In the text; none if only the title has it.
};

/// Why a text is, or is not, in a class. Strongest first. No word of the text is in two phrases.
struct Explanation {
    std::string name;
    std::vector<WeighedPhrase> inFavour;
    std::vector<WeighedPhrase> against;
    Grounds grounds;
};

inline constexpr std::size_t usualPhraseCount = 8;

/// Picks up to `count` phrases on each side. A phrase stands for its words if it adds weight of its own to theirs.
[[nodiscard]] Explanation explanationOf(const AnalyzedText& text, const NgramWeights& weights, std::size_t count);

} // namespace perigist
