#pragma once

#include "summarize/summary.h"
#include "text/analyzed_text.h"

namespace perigist {

/// Extracts the keywords and the best sentences of one document. Safe to share between threads.
class Summarizer {
public:
    explicit Summarizer(const Dictionaries& dictionaries) : cues_(dictionaries) {}

    /// Chooses the cue domain unless one is given. Time and memory grow about linearly with the text.
    [[nodiscard]] Summary summarize(const AnalyzedText& text, const Budget& budget,
                                    std::optional<CueDomain> domain = std::nullopt) const;

private:
    OnDemand<CueDictionary> cues_;
};

} // namespace perigist
