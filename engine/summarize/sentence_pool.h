#pragma once

#include "summarize/summary.h"

#include <absl/container/flat_hash_map.h>

#include <functional>
#include <queue>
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

/// The sentences of a usual article.
inline constexpr std::size_t usualSentences = 40;

/// 1 for the first sentence of a text, and less for later ones. Longer texts take longer to come to the point.
[[nodiscard]] float priorOf(std::uint32_t position, std::size_t sentences);

/// What differs between the summary of one document and the digest of many.
struct PickingRecipe {
    float pairShare = 0;      ///< How much pairs count beside single terms.
    float coveredShare = 0;   ///< What is left of a concept's weight once a picked sentence has it.
    float lengthExponent = 0; ///< From a sum, which favours long sentences, to a mean, which favours short ones.
    float positionShare = 0;  ///< How much the prior counts beside the concepts,
    float ownShare = 0;       ///< and the title and cues,
    float flawShare = 0;      ///< and flaws.
    float repeatedShare = 1;  ///< A sentence with more of its concepts covered than this is a repeat.
    float shortestWords = 0; ///< Shorter sentences are scored as if they were this long: few words rarely make a point.
    float sameDocument = 1;  ///< What is left of a sentence's concept score for each pick from its document.
};

struct Pick {
    std::size_t sentence = 0; ///< In the order of adding.
    float weight = 0;         ///< As a share of the first pick's.
    SentenceScores scores;
};

/// What a sentence gets from outside itself.
struct Standing {
    float prior = 0;
    std::size_t document = 0; ///< Numbered from 0.
    float say = 1;            ///< A factor for its concept score, and for what it adds to the weights of its concepts.
    float closing = 0;        ///< For being near the end.
    float focus = 0;
};

/// Weighs concepts by the sentences that hold them, and picks the sentences that cover the most weight without
/// repeating one another.
class SentencePool {
public:
    SentencePool(const PickingRecipe& recipe, CueDomain domain) : recipe_(recipe), domain_(domain) {}

    void add(const RankedSentence& sentence, const Standing& standing);

    /// Multiplies the weight of every concept by a factor.
    void reweigh(const std::function<float(Concept)>& factorOf);

    /// Adds to the weights of some concepts, in shares of the heaviest one's.
    void boost(const absl::flat_hash_map<Concept, float>& shares);

    /// Multiplies one sentence's concept score. Sentences are numbered in the order of adding.
    void favour(std::size_t sentence, float factor) { candidates_[sentence].perConcept *= factor; }

    /// Leaves a sentence this share of its say.
    void quieten(std::size_t sentence, float share);

    /// So many of the sentences that score best before any pick, best first.
    [[nodiscard]] std::vector<std::size_t> leaders(std::size_t count);

    /// Gives the picks to `take`, best first; earlier sentences win ties. It may quieten others. Takes about
    /// O(s log s) for s sentences. Call it once.
    void pick(const Budget& budget, const std::function<void(const Pick&)>& take);

private:
    struct Candidate {
        std::uint32_t firstConcept = 0; ///< In conceptsOfCandidates_.
        std::uint32_t endConcept = 0;
        std::uint32_t words = 0;
        std::uint32_t document = 0;
        Hash hash = 0;
        float perConcept = 0; ///< Keeps long sentences from winning by length alone.
        float prior = 0;
        float mention = 0;     ///< What it adds to each of its concepts.
        SentenceScores scores; ///< But for the keywords.
    };

    struct Weighed {
        Concept key = 0;
        float mentions = 0;
        float factor = 1;
        std::uint32_t lastCandidate = 0; ///< Counts from 1.
        bool isPair = false;
        bool covered = false;

        [[nodiscard]] float weight() const { return mentions * factor; }
    };

    struct Ranked {
        float score;
        std::uint32_t candidate;

        bool operator<(const Ranked& other) const {
            return score != other.score ? score < other.score : candidate > other.candidate;
        }
    };

    [[nodiscard]] std::priority_queue<Ranked> ranked() const;
    [[nodiscard]] std::span<const std::uint32_t> conceptsOf(const Candidate& candidate) const;
    [[nodiscard]] float keywordScoreOf(const Candidate& candidate) const;
    [[nodiscard]] float scoreOf(const Candidate& candidate) const;
    [[nodiscard]] bool saysNothingNew(const Candidate& candidate) const;
    std::vector<float> scaleWeights();

    PickingRecipe recipe_;
    CueDomain domain_;
    std::vector<Candidate> candidates_;
    std::vector<std::uint32_t> conceptsOfCandidates_;
    std::vector<Weighed> concepts_;
    std::vector<float> documentShares_;
    absl::flat_hash_map<Concept, std::uint32_t> numbers_;
};

} // namespace perigist
