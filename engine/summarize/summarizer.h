#pragma once

#include "summarize/quotable.h"
#include "summarize/summary.h"

namespace perigist {

/// Extracts the keywords and the best sentences of one document. Safe to share between threads.
class Summarizer {
public:
    explicit Summarizer(const Dictionaries& dictionaries) : cues_(dictionaries), prose_(dictionaries) {}

    /// Time and memory grow about linearly with the text.
    [[nodiscard]] Summary summarize(const AnalyzedText& text, const SummaryOptions& options) const;

    /// For sentences that were chosen elsewhere. The ranges must be in the text, and in order.
    [[nodiscard]] std::vector<RankedSentence> describe(const AnalyzedText& text,
                                                       std::span<const TextRange> ranges) const;

private:
    OnDemand<CueDictionary> cues_;
    OnDemand<ProseFinder> prose_;
};

} // namespace perigist
