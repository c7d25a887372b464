#pragma once

#include "intent/intent_dictionary.h"

namespace perigist {

/// A sentence that may be the writer's own view, with the dictionary's entries in it.
struct OwnSentence {
    const Sentence& sentence;
    std::span<const Word> words;
    std::span<const Hit> hits;
    std::size_t writer; ///< The first word that names the writer outside quotation marks, or one past the last.
    const IntentDictionary& dictionary;
};

/// What counts towards an intent in a sentence, by its words.
struct Sign {
    Intent intent{};
    float weight = 0;
    std::uint32_t firstWord = 0;
    std::uint32_t endWord = 0;
    bool negated = false;
};

using SignFinder = std::function<void(const OwnSentence&, std::vector<Sign>&)>;

/// What the detectors with a dictionary share. It leaves out quoted blocks and reported views, has `findSigns` read the
/// other sentences, and weighs the result against the text's length and against how much it sounds like a customer.
[[nodiscard]] IntentFinding readIntents(const AnalyzedText& text, const IntentDictionary& dictionary,
                                        const SignFinder& findSigns);

} // namespace perigist
