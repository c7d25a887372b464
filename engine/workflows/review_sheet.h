#pragma once

#include "archive/document_reader.h"
#include "summarize/digest_material.h"
#include "workflows/engine.h"

namespace perigist {

struct SheetSentence {
    TextRange range;
    std::size_t words = 0;
    std::size_t rank = 0;  ///< 1 for the summarizer's best; 0 if it would never pick this one.
    SentenceScores scores; ///< For one that has a rank.
    bool chosen = false;
    bool boilerplate = false;
};

/// A document with all its sentences, of which those in its summary are chosen.
struct ReviewSheet {
    StoredDocument stored;
    std::vector<SheetSentence> sentences; ///< In reading order.
    bool edited = false;

    /// With white space collapsed.
    [[nodiscard]] std::string textOf(const SheetSentence& sentence) const;
    [[nodiscard]] std::vector<TextRange> chosenRanges() const;
    [[nodiscard]] std::size_t chosenWords() const;

    /// Throws UnknownSentence. Sentences are numbered from 1.
    void choose(std::size_t number, bool chosen);
    /// Adds the best sentence that is left, or drops the weakest but never the last. False if that cannot be done.
    bool lengthen();
    bool shorten();
    /// Starts again from the summarizer's choice, best first until a limit is reached.
    void chooseBest(const Budget& budget);
};

/// A stale summary that was edited keeps those of its sentences that are still in the text.
[[nodiscard]] ReviewSheet makeReviewSheet(const Engine& engine, StoredDocument document,
                                          const SentenceSet& boilerplate);

} // namespace perigist
