#include "summarize/digest_keywords.h"

#include "summarize/keywords.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace perigist {
namespace {

/// A phrase is in fewer documents than its words are, but tells a reader more.
constexpr float phraseBonus = 2;
/// Keywords name the main themes, so rarity elsewhere counts for less than it does in choosing sentences.
constexpr float distinctnessPower = 0.7F;

struct Candidate {
    std::vector<const Keyword*> uses;
    float votes = 0;
    float score = 0;
};

/// A phrase is taken to be as common as its rarest pair of words.
Concept rarestConcept(std::span<const TermKey> terms, const ConceptCounts& counts) {
    Concept rarest = terms.size() == 1 ? terms[0] : conceptOf(terms[0], terms[1]);
    for (std::size_t index = 2; index < terms.size(); ++index) {
        const Concept pair = conceptOf(terms[index - 1], terms[index]);
        rarest = counts.documentsWith(pair) < counts.documentsWith(rarest) ? pair : rarest;
    }
    return rarest;
}

std::string commonestSpelling(const Candidate& candidate) {
    std::map<std::string_view, int, std::greater<>> spellings; // Small letters win a tie.
    for (const Keyword* use : candidate.uses) {
        ++spellings[use->text];
    }
    return std::string(std::ranges::max_element(spellings, {}, [](const auto& one) { return one.second; })->first);
}

} // namespace

std::vector<std::string> chooseDigestKeywords(std::span<const Summary> summaries, const ConceptCounts& counts,
                                              const Distinctness& distinctness) {
    std::vector<Candidate> candidates;
    absl::flat_hash_map<Hash, std::size_t, KeyIsHash> numbers;
    for (const Summary& summary : summaries) {
        float vote = summary.voice();
        for (const Keyword& keyword : summary.keywords) {
            Hash key = 0;
            for (const TermKey term : keyword.terms) {
                key = chainHash(key, term);
            }
            const auto [place, isNew] = numbers.try_emplace(key, candidates.size());
            Candidate& candidate = isNew ? candidates.emplace_back() : candidates[place->second];
            candidate.uses.push_back(&keyword);
            candidate.votes += vote;
            constexpr float perRank = 0.9F;
            vote *= perRank;
        }
    }
    for (Candidate& candidate : candidates) {
        const std::vector<TermKey>& terms = candidate.uses[0]->terms;
        const Concept rarest = rarestConcept(terms, counts);
        // Adding a little keeps the order of a single document's keywords when its summary lacks them.
        const float support = counts.documentsWith(rarest) + 0.1F;
        candidate.votes = std::min(candidate.votes, support + 1); // Or a footer's words would win on votes alone.
        candidate.score = std::sqrt(candidate.votes * support) * std::pow(distinctness.of(rarest), distinctnessPower) *
                          (terms.size() > 1 ? phraseBonus : 1);
    }
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::score);

    std::vector<const Keyword*> taken;
    std::vector<std::string> keywords;
    for (const Candidate& candidate : candidates) {
        const Keyword* keyword = candidate.uses[0];
        if (std::ranges::none_of(taken, [&](const Keyword* one) { return isNearRepeat(one->terms, keyword->terms); })) {
            taken.push_back(keyword);
            keywords.push_back(commonestSpelling(candidate));
            if (keywords.size() == shownKeywordCount) {
                break;
            }
        }
    }
    return keywords;
}

} // namespace perigist
