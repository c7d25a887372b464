#include "summarize/sentence_pool.h"

#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <cmath>

namespace perigist {
namespace {

/// How much more the concepts of the first sentence weigh.
constexpr float priorBoost = 3;
/// Past this a sentence tires a reader and uses up the budget, so its length counts against it in full.
constexpr float longestWords = 40;
/// An early sentence gets the whole prior only with this share of the best one's weight in terms.
constexpr float onTopicShare = 0.4F;

/// Stands in for a score of 0 that is divided by.
constexpr float tiny = 1e-12F;

} // namespace

float priorOf(std::uint32_t position, std::size_t sentences) {
    const float halfLife = 5 * std::pow(static_cast<float>(sentences) / usualSentences, 0.6F);
    return 1 / (1 + (static_cast<float>(position) / halfLife));
}

void SentencePool::add(const RankedSentence& sentence, const Standing& standing) {
    const auto [prior, document, say, closing, focus] = standing;
    documentShares_.resize(std::max(documentShares_.size(), document + 1), 1);
    const float length = std::max(static_cast<float>(sentence.words), recipe_.shortestWords);
    const float mention = say * (1 + (priorBoost * (prior + focus)));
    const auto number = static_cast<std::uint32_t>(candidates_.size() + 1);
    const auto first = static_cast<std::uint32_t>(conceptsOfCandidates_.size());
    forEachConcept(sentence.terms, [&](Concept key, bool isPair) {
        const auto [place, isNew] = numbers_.try_emplace(key, static_cast<std::uint32_t>(concepts_.size()));
        if (isNew) {
            concepts_.push_back({.key = key, .isPair = isPair});
        }
        if (Weighed& weighed = concepts_[place->second]; weighed.lastCandidate != number) {
            weighed.lastCandidate = number;
            weighed.mentions += mention;
            conceptsOfCandidates_.push_back(place->second);
        }
    });
    candidates_.push_back(
        {.firstConcept = first,
         .endConcept = static_cast<std::uint32_t>(conceptsOfCandidates_.size()),
         .words = sentence.words,
         .document = static_cast<std::uint32_t>(document),
         .hash = sentence.hash,
         .perConcept = say * std::pow(length, -recipe_.lengthExponent) * std::min(longestWords / length, 1.0F),
         .prior = prior,
         .mention = mention,
         .scores = {.position = closing,
                    .cues = recipe_.ownShare * sentence.cues.score(domain_),
                    .title = recipe_.ownShare * sentence.titleShare,
                    .focus = focus,
                    .flaws = -recipe_.flawShare * sentence.flaws}});
}

void SentencePool::reweigh(const std::function<float(Concept)>& factorOf) {
    for (Weighed& weighed : concepts_) {
        weighed.factor *= factorOf(weighed.key);
    }
}

void SentencePool::boost(const absl::flat_hash_map<Concept, float>& shares) {
    std::array<float, 2> heaviest{};
    for (const Weighed& weighed : concepts_) {
        heaviest[weighed.isPair ? 1 : 0] = std::max(heaviest[weighed.isPair ? 1 : 0], weighed.weight());
    }
    for (const auto& [key, share] : shares) {
        if (const auto found = numbers_.find(key); found != numbers_.end()) {
            Weighed& weighed = concepts_[found->second];
            weighed.factor += share * heaviest[weighed.isPair ? 1 : 0] / std::max(weighed.mentions, tiny);
        }
    }
}

void SentencePool::quieten(std::size_t sentence, float share) {
    Candidate& candidate = candidates_[sentence];
    for (const std::uint32_t number : conceptsOf(candidate)) {
        float& mentions = concepts_[number].mentions;
        mentions = std::max(mentions - (candidate.mention * (1 - share)), 0.0F);
    }
    candidate.mention *= share;
    candidate.perConcept *= share;
}

std::vector<std::size_t> SentencePool::leaders(std::size_t count) {
    scaleWeights();
    std::vector<std::size_t> best;
    for (auto queue = ranked(); !queue.empty() && best.size() < count; queue.pop()) {
        best.push_back(queue.top().candidate);
    }
    return best;
}

std::priority_queue<SentencePool::Ranked> SentencePool::ranked() const {
    std::vector<Ranked> ranking;
    ranking.reserve(candidates_.size());
    for (std::uint32_t number = 0; number < candidates_.size(); ++number) {
        ranking.push_back({scoreOf(candidates_[number]), number});
    }
    return std::priority_queue(std::less<Ranked>(), std::move(ranking));
}

void SentencePool::pick(const Budget& budget, const std::function<void(const Pick&)>& take) {
    const std::vector<float> byTerms = scaleWeights();
    for (std::size_t number = 0; Candidate& candidate : candidates_) {
        candidate.scores.position +=
            recipe_.positionShare * candidate.prior * std::min(byTerms[number++] / onTopicShare, 1.0F);
    }
    std::priority_queue<Ranked> queue = ranked();
    absl::flat_hash_set<Hash> picked;
    float best = 0;
    for (std::size_t words = 0; !queue.empty() && words < budget.words && picked.size() < budget.sentences;) {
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
        best = picked.empty() ? top.score : best;
        const float weight = picked.empty() ? 1 : std::max(top.score, 0.0F) / std::max(best, tiny);
        if (weight < budget.threshold) {
            break;
        }
        Pick next{top.candidate, weight, candidate.scores};
        next.scores.keywords = keywordScoreOf(candidate);
        picked.insert(candidate.hash);
        words += candidate.words;
        documentShares_[candidate.document] *= recipe_.sameDocument;
        for (const std::uint32_t number : conceptsOf(candidate)) {
            concepts_[number].factor *= recipe_.coveredShare;
            concepts_[number].covered = true;
        }
        take(next);
    }
}

std::span<const std::uint32_t> SentencePool::conceptsOf(const Candidate& candidate) const {
    return std::span(conceptsOfCandidates_)
        .subspan(candidate.firstConcept, candidate.endConcept - candidate.firstConcept);
}

float SentencePool::keywordScoreOf(const Candidate& candidate) const {
    float sum = 0;
    for (const std::uint32_t number : conceptsOf(candidate)) {
        sum += concepts_[number].weight();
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
/// Returns each sentence's score by terms.
std::vector<float> SentencePool::scaleWeights() {
    std::array<float, 2> best{tiny, tiny};
    std::vector<float> byTerms;
    byTerms.reserve(candidates_.size());
    for (const Candidate& candidate : candidates_) {
        std::array<float, 2> sums{};
        for (const std::uint32_t number : conceptsOf(candidate)) {
            sums[concepts_[number].isPair ? 1 : 0] += concepts_[number].weight() * candidate.perConcept;
        }
        best = {std::max(best[0], sums[0]), std::max(best[1], sums[1])};
        byTerms.push_back(sums[0]);
    }
    for (Weighed& weighed : concepts_) {
        weighed.factor *= weighed.isPair ? recipe_.pairShare / best[1] : 1 / best[0];
    }
    std::ranges::transform(byTerms, byTerms.begin(), [&](float score) { return score / best[0]; });
    return byTerms;
}

} // namespace perigist
