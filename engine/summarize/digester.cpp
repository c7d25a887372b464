#include "summarize/digester.h"

#include "summarize/concept_counts.h"
#include "summarize/digest_keywords.h"

#include <algorithm>
#include <cmath>

namespace perigist {
namespace {

constexpr Recipe digestRecipe{.priorHalfLife = 5,
                              .priorBoost = 3,
                              .pairShare = 0.4F,
                              .coveredShare = 0.2F,
                              .positionShare = 0.1F,
                              .ownShare = 0.1F,
                              .flawShare = 1,
                              .repeatedShare = 0.35F,
                              .shortestWords = 18,
                              .sameDocument = 0.7F};

/// Bounds the work. With many documents, only the best two or three sentences of each stand a chance anyway.
constexpr std::size_t mostCandidates = 8000;
/// A wire may repeat a story once or twice. A sentence in more documents than this is a footer or a form.
constexpr std::uint32_t mostRepeats = 3;

/// What several documents agree on beats what one repeats, until about this many do.
constexpr float convincingDocuments = 10;

using SentenceCounts = absl::flat_hash_map<Hash, std::uint32_t, KeyIsHash>;

SentenceCounts countSentences(std::span<const Summary> summaries, std::span<const Summary> others) {
    SentenceCounts counts;
    for (const std::span<const Summary> group : {summaries, others}) {
        for (const Summary& summary : group) {
            for (const RankedSentence& sentence : summary.sentences) {
                ++counts[sentence.hash];
            }
        }
    }
    return counts;
}

/// The best sentences of each document that are not boilerplate. Documents that are nothing else, such as copies of
/// one letter, keep theirs: it is what they say.
std::vector<DigestPick> candidatesOf(std::span<const Summary> summaries, const SentenceCounts& counts) {
    const std::size_t perDocument =
        std::max<std::size_t>(2, mostCandidates / std::max<std::size_t>(summaries.size(), 1));
    std::vector<DigestPick> candidates;
    for (std::size_t document = 0; document < summaries.size(); ++document) {
        const std::vector<RankedSentence>& sentences = summaries[document].sentences;
        const std::size_t first = candidates.size();
        for (const RankedSentence& sentence : sentences) {
            if (candidates.size() - first < perDocument && counts.at(sentence.hash) <= mostRepeats) {
                candidates.push_back({document, &sentence});
            }
        }
        const auto repeats = [&](const RankedSentence& sentence) { return counts.at(sentence.hash); };
        if (candidates.size() == first && !sentences.empty()) {
            candidates.push_back({document, &*std::ranges::min_element(sentences, {}, repeats)});
        }
    }
    return candidates;
}

ConceptCounts countConcepts(std::span<const Summary> summaries, std::span<const DigestPick> candidates) {
    ConceptCounts counts;
    for (const DigestPick& candidate : candidates) {
        counts.add(summaries[candidate.document], candidate.sentence->terms);
    }
    return counts;
}

} // namespace

DigestChoice chooseDigest(std::span<const Summary> summaries, std::span<const Summary> others, const Budget& budget,
                          std::optional<CueDomain> domain) {
    const SentenceCounts repeats = countSentences(summaries, others);
    const std::vector<DigestPick> candidates = candidatesOf(summaries, repeats);
    const ConceptCounts here = countConcepts(summaries, candidates);
    const ConceptCounts elsewhere = countConcepts(others, candidatesOf(others, repeats));
    const Distinctness distinctness(here, elsewhere);

    CueDomainVote vote;
    for (const DigestPick& candidate : candidates) {
        vote.add(candidate.sentence->cues);
    }
    DigestChoice choice{.keywords = chooseDigestKeywords(summaries, here, distinctness),
                        .domain = domain.value_or(vote.winner())};
    SentencePool pool(digestRecipe, choice.domain);
    for (const DigestPick& candidate : candidates) {
        pool.add(*candidate.sentence, {candidate.document, summaries[candidate.document].voice()});
        choice.cuesFound += candidate.sentence->cues.count(choice.domain);
    }
    pool.reweigh([&](Concept key) {
        return distinctness.of(key) * std::sqrt(std::min(here.documentsWith(key), convincingDocuments));
    });
    for (const Pick& pick : std::move(pool).pick(budget)) {
        choice.picks.push_back(candidates[pick.sentence]);
        choice.picks.back().weight = pick.weight;
    }
    return choice;
}

} // namespace perigist
