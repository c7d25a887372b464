#pragma once

#include "dictionary/dictionaries.h"
#include "dictionary/phrase_matcher.h"
#include "text/analyzed_text.h"

namespace perigist {

struct Quotable {
    /// The prose of a text, without any dateline in front; or, if it has none, whatever has words.
    std::vector<Sentence> sentences;
    float proseShare = 0; ///< See Summary.
};

/// Tells prose from headings, tables, captions, header lines and references, in one language.
class ProseFinder {
public:
    ProseFinder(const Dictionaries& dictionaries, Language language);

    [[nodiscard]] Quotable quotableIn(const AnalyzedText& text) const;

private:
    /// By sentence.
    [[nodiscard]] std::vector<bool> asidesIn(const AnalyzedText& text) const;
    /// How many words the label at the start of a sentence has; 0 if there is none.
    [[nodiscard]] std::size_t labelWords(const AnalyzedText& text, const Sentence& sentence) const;
    [[nodiscard]] bool headsBackMatter(const AnalyzedText& text, const Sentence& sentence) const;

    PhraseMatcher labels_;
    PhraseMatcher backMatter_;
};

} // namespace perigist
