#pragma once

#include "summarize/cues.h"

#include <algorithm>
#include <limits>
#include <string>
#include <vector>

namespace perigist {

/// A stem's hash, shortened for storage. A digest compares a few ten thousand of them.
using TermKey = std::uint32_t;

[[nodiscard]] constexpr TermKey termKey(Hash stem) {
    return static_cast<TermKey>(stem);
}

struct Keyword {
    std::string text;
    std::vector<TermKey> terms; ///< Of its content words.
};

/// A sentence with all that ranking it needs, so that a digest never reads the texts that it does not quote.
struct RankedSentence {
    TextRange range;
    std::uint32_t position = 0; ///< Among those of its document that could be picked, from the end of any preamble.
    std::uint32_t words = 0;    ///< As a reader would count them.
    Hash hash = 0;              ///< Of its words, whatever their case and spacing.
    std::vector<TermKey> terms; ///< Of its content words, in order.

    CueCounts cues;
    float titleShare = 0; ///< Of the title's terms, how many it has.
    float flaws = 0;      ///< How badly it reads alone; 0 for a whole statement.
    float weight = 0;     ///< When it was picked, as a share of the first pick's.
    float remoteness = 0; ///< How far it is from a plain report of what happened. Only digests mind this.
};

/// The parts of a sentence's score when it was picked, which is their sum.
struct SentenceScores {
    float keywords = 0; ///< Those that earlier picks have count less.
    float position = 0;
    float cues = 0;
    float title = 0;
    float focus = 0;
    float flaws = 0; ///< 0 or less.
};

struct Summary {
    std::vector<Keyword> keywords;         ///< Best first.
    std::vector<RankedSentence> sentences; ///< Best first.
    std::vector<SentenceScores> scores;    ///< Of each sentence. An archive does not keep them.
    float proseShare = 0; ///< Of its sentences and rows of figures. A line without a full stop counts half.
    CueDomain domain = CueDomain::General;
    std::uint32_t cuesFound = 0;     ///< In the whole document.
    std::uint32_t sentenceCount = 0; ///< Of all that could be picked.

    /// How much the document counts towards the themes of a digest. Forms and tables of figures all use the same few
    /// words, and would drown out what was written.
    [[nodiscard]] float voice() const { return std::clamp(2 * proseShare * proseShare, 0.02F, 1.0F); }
};

/// Sentences are taken best first until one of these limits is reached.
struct Budget {
    std::size_t words = std::numeric_limits<std::size_t>::max(); ///< The last sentence may run over.
    std::size_t sentences = std::numeric_limits<std::size_t>::max();
    float threshold = 0; ///< The least RankedSentence::weight.

    bool operator==(const Budget&) const = default;
};

inline constexpr std::size_t shownKeywordCount = 10;

struct SummaryOptions {
    Budget budget;
    std::optional<CueDomain> domain; ///< Chosen from the text if not given.
    /// These are for one document.
    std::optional<double> share; ///< Of its words, as a further limit.
    std::string focus;           ///< Words that the summary should be about.
    std::size_t keywordCount = shownKeywordCount;
};

} // namespace perigist
