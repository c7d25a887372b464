#include "summarize/sentence_pool.h"

#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <cmath>
#include <queue>

namespace perigist {
namespace {

/// Between a sum, which favours long sentences, and a mean, which favours short ones.
constexpr float lengthExponent = 0.75F;
/// Past this a sentence tires a reader and uses up the budget, so its length counts against it in full.
constexpr float longestWords = 40;
/// An early sentence gets the whole prior only with this share of the best one's weight in terms.
constexpr float onTopicShare = 0.4F;

struct Ranked {
    float score;
    std::uint32_t candidate;

    bool operator<(const Ranked& other) const {
        return score != other.score ? score < other.score : candidate > other.candidate;
    }
};

} // namespace

void SentencePool::add(const RankedSentence& sentence, const Standing& standing) {
    const auto [document, voice, closing, focus] = standing;
    documentShares_.resize(std::max(documentShares_.size(), document + 1), std::sqrt(voice));
    const float length = std::max(static_cast<float>(sentence.words), recipe_.shortestWords);
    const float prior = 1 / (1 + (static_cast<float>(sentence.position) / recipe_.priorHalfLife));
    const float mention = voice * (1 + (recipe_.priorBoost * (prior + focus)));
    const auto number = static_cast<std::uint32_t>(candidates_.size() + 1);
    const auto first = static_cast<std::uint32_t>(conceptsOfCandidates_.size());
    forEachConcept(sentence.terms, [&](Concept key, bool isPair) {
        const auto [place, isNew] = numbers_.try_emplace(key, static_cast<std::uint32_t>(concepts_.size()));
        if (isNew) {
            concepts_.push_back({.key = key, .isPair = isPair});
        }
        if (Weighed& weighed = concepts_[place->second]; weighed.lastCandidate != number) {
            weighed.lastCandidate = number;
            weighed.weight += mention;
            conceptsOfCandidates_.push_back(place->second);
        }
    });
    candidates_.push_back({.firstConcept = first,
                           .endConcept = static_cast<std::uint32_t>(conceptsOfCandidates_.size()),
                           .words = sentence.words,
                           .document = static_cast<std::uint32_t>(document),
                           .hash = sentence.hash,
                           .perConcept = std::pow(length, -lengthExponent) * std::min(longestWords / length, 1.0F),
                           .prior = prior,
                           .scores = {.position = closing,
                                      .cues = recipe_.ownShare * sentence.cues.score(domain_),
                                      .title = recipe_.ownShare * sentence.titleShare,
                                      .focus = focus,
                                      .flaws = -recipe_.flawShare * sentence.flaws}});
}

void SentencePool::reweigh(const std::function<float(Concept)>& factorOf) {
    for (Weighed& weighed : concepts_) {
        weighed.weight *= factorOf(weighed.key);
    }
}

std::vector<Pick> SentencePool::pick(const Budget& budget) && {
    scaleWeights();
    std::vector<Ranked> ranking;
    ranking.reserve(candidates_.size());
    for (std::uint32_t number = 0; number < candidates_.size(); ++number) {
        ranking.push_back({scoreOf(candidates_[number]), number});
    }
    std::priority_queue queue(std::less<>(), std::move(ranking));

    std::vector<Pick> picks;
    absl::flat_hash_set<Hash> picked;
    float best = 0;
    for (std::size_t words = 0; !queue.empty() && words < budget.words && picks.size() < budget.sentences;) {
        // Scores only fall, so a candidate that still leads after rescoring is the best.
        Ranked top = queue.top();
        queue.pop();
        const Candidate& candidate = candidates_[top.candidate];
        if (picked.contains(candidate.hash) || saysNothingNew(candidate)) {
            continue;
        }
        top.score = scoreOf(candidate);
        if (!queue.empty() && top < queue.top()) {
            queue.push(top);
            continue;
        }
        best = picks.empty() ? top.score : best;
        const float weight = picks.empty() ? 1 : std::max(top.score, 0.0F) / std::max(best, 1e-6F);
        if (weight < budget.threshold) {
            break;
        }
        picks.push_back({top.candidate, weight, candidate.scores});
        picks.back().scores.keywords = keywordScoreOf(candidate);
        picked.insert(candidate.hash);
        words += candidate.words;
        documentShares_[candidate.document] *= recipe_.sameDocument;
        for (const std::uint32_t number : conceptsOf(candidate)) {
            concepts_[number].weight *= recipe_.coveredShare;
            concepts_[number].covered = true;
        }
    }
    return picks;
}

std::span<const std::uint32_t> SentencePool::conceptsOf(const Candidate& candidate) const {
    return std::span(conceptsOfCandidates_)
        .subspan(candidate.firstConcept, candidate.endConcept - candidate.firstConcept);
}

float SentencePool::keywordScoreOf(const Candidate& candidate) const {
    float sum = 0;
    for (const std::uint32_t number : conceptsOf(candidate)) {
        sum += concepts_[number].weight;
    }
    return sum * candidate.perConcept * documentShares_[candidate.document];
}

float SentencePool::scoreOf(const Candidate& candidate) const {
    const SentenceScores& own = candidate.scores;
    return keywordScoreOf(candidate) + own.position + own.cues + own.title + own.focus + own.flaws;
}

bool SentencePool::saysNothingNew(const Candidate& candidate) const {
    const std::span<const std::uint32_t> concepts = conceptsOf(candidate);
    const auto covered =
        std::ranges::count_if(concepts, [&](std::uint32_t number) { return concepts_[number].covered; });
    return static_cast<float>(covered) > recipe_.repeatedShare * static_cast<float>(concepts.size());
}

/// So that the best sentence by terms scores 1 for them, and the best by pairs scores the recipe's pair share.
/// That also settles how much of its prior each sentence gets.
void SentencePool::scaleWeights() {
    std::array<float, 2> best{1e-6F, 1e-6F};
    std::vector<float> byTerms;
    byTerms.reserve(candidates_.size());
    for (const Candidate& candidate : candidates_) {
        std::array<float, 2> sums{};
        for (const std::uint32_t number : conceptsOf(candidate)) {
            sums[concepts_[number].isPair ? 1 : 0] += concepts_[number].weight * candidate.perConcept;
        }
        best = {std::max(best[0], sums[0]), std::max(best[1], sums[1])};
        byTerms.push_back(sums[0]);
    }
    for (std::size_t number = 0; Candidate & candidate : candidates_) {
        candidate.scores.position +=
            recipe_.positionShare * candidate.prior * std::min(byTerms[number++] / best[0] / onTopicShare, 1.0F);
    }
    for (Weighed& weighed : concepts_) {
        weighed.weight *= weighed.isPair ? recipe_.pairShare / best[1] : 1 / best[0];
    }
}

} // namespace perigist
