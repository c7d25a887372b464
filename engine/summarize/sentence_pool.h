#pragma once

#include "summarize/summary.h"

#include <absl/container/flat_hash_map.h>

#include <functional>
#include <span>

namespace perigist {

/// A term, or two terms that follow each other among a sentence's content words.
using Concept = std::uint64_t;

[[nodiscard]] constexpr Concept conceptOf(TermKey first, TermKey second) {
    return (Concept{first} << 32U) | second;
}

/// Calls `visit` with each term and each pair of neighbouring terms.
template <typename Visitor>
void forEachConcept(std::span<const TermKey> terms, const Visitor& visit) {
    for (std::size_t index = 0; index < terms.size(); ++index) {
        visit(Concept{terms[index]}, false);
        if (index > 0) {
            visit(conceptOf(terms[index - 1], terms[index]), true);
        }
    }
}

/// What differs between the summary of one document and the digest of many.
struct Recipe {
    float priorHalfLife; ///< The position at which a sentence's prior is half that of the first.
    float priorBoost;    ///< How much more the concepts of the first sentence weigh.
    float pairShare;     ///< How much pairs count beside single terms.
    float coveredShare;  ///< What is left of a concept's weight once a picked sentence has it.
    float positionShare; ///< How much the prior counts beside the concepts,
    float ownShare;      ///< and the title and cues,
    float flawShare;     ///< and flaws.
    float repeatedShare; ///< A sentence with more of its concepts covered than this is a repeat.
    float shortestWords; ///< Shorter sentences are scored as if they were this long, as few words rarely make a point.
    float sameDocument;  ///< What is left of a sentence's concept score for each pick from its document.
};

struct Pick {
    std::size_t sentence = 0; ///< In the order of adding.
    float weight = 0;         ///< As a share of the first pick's.
    SentenceScores scores;
};

/// What a sentence gets from outside itself.
struct Standing {
    std::size_t document = 0; ///< Numbered from 0.
    float voice = 1;          ///< How much its document counts, from 0 to 1.
    float closing = 0;        ///< For being near the end.
    float focus = 0;
};

/// Weighs concepts by the sentences that hold them, and picks the sentences that cover the most weight without
/// repeating one another.
class SentencePool {
public:
    SentencePool(const Recipe& recipe, CueDomain domain) : recipe_(recipe), domain_(domain) {}

    void add(const RankedSentence& sentence, const Standing& standing);

    /// Multiplies the weight of every concept by a factor.
    void reweigh(const std::function<float(Concept)>& factorOf);

    /// Best first; earlier sentences win ties. Takes about O(s log s) for s sentences.
    [[nodiscard]] std::vector<Pick> pick(const Budget& budget) &&;

private:
    struct Candidate {
        std::uint32_t firstConcept = 0; ///< In conceptsOfCandidates_.
        std::uint32_t endConcept = 0;
        std::uint32_t words = 0;
        std::uint32_t document = 0;
        Hash hash = 0;
        float perConcept = 0; ///< Keeps long sentences from winning by length alone.
        float prior = 0;
        SentenceScores scores; ///< But for the keywords.
    };

    struct Weighed {
        Concept key = 0;
        float weight = 0;
        std::uint32_t lastCandidate = 0; ///< Counts from 1.
        bool isPair = false;
        bool covered = false;
    };

    [[nodiscard]] std::span<const std::uint32_t> conceptsOf(const Candidate& candidate) const;
    [[nodiscard]] float keywordScoreOf(const Candidate& candidate) const;
    [[nodiscard]] float scoreOf(const Candidate& candidate) const;
    [[nodiscard]] bool saysNothingNew(const Candidate& candidate) const;
    void scaleWeights();

    Recipe recipe_;
    CueDomain domain_;
    std::vector<Candidate> candidates_;
    std::vector<std::uint32_t> conceptsOfCandidates_;
    std::vector<Weighed> concepts_;
    std::vector<float> documentShares_;
    absl::flat_hash_map<Concept, std::uint32_t> numbers_;
};

} // namespace perigist
