#include "summarize/digest_keywords.h"

#include "core/strings.h"

#include "summarize/keywords.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace perigist {
namespace {

/// A phrase is in fewer documents than its words are, but tells a reader more.
constexpr float phraseBonus = 1.6F;

struct Candidate {
    std::vector<const Keyword*> uses;
    std::vector<const Summary*> documents; ///< In order.
    float votes = 0;
    float score = 0;
};

/// A phrase is taken to be as common as its rarest pair of words.
Concept rarestConcept(std::span<const TermKey> terms, const ConceptCounts& counts) {
    Concept rarest = terms.size() == 1 ? terms[0] : conceptOf(terms[0], terms[1]);
    for (std::size_t index = 2; index < terms.size(); ++index) {
        const Concept pair = conceptOf(terms[index - 1], terms[index]);
        rarest = counts.of(pair).uses < counts.of(rarest).uses ? pair : rarest;
    }
    return rarest;
}

std::string commonestSpelling(const Candidate& candidate) {
    std::map<std::string_view, float, std::greater<>> spellings; // Small letters win a tie.
    for (const Keyword* use : candidate.uses) {
        spellings[use->text] += std::ranges::any_of(use->text, isAsciiLower) ? 1 : 0.1F; // Headlines are in capitals.
    }
    return std::string(std::ranges::max_element(spellings, {}, [](const auto& one) { return one.second; })->first);
}

/// Also for two pieces of one long name, which share a word and most of their documents.
bool repeats(const Candidate& one, const Candidate& other) {
    const std::vector<TermKey>& terms = one.uses[0]->terms;
    const std::vector<TermKey>& otherTerms = other.uses[0]->terms;
    if (isNearRepeat(terms, otherTerms)) {
        return true;
    }
    if (terms.back() != otherTerms.front() && terms.front() != otherTerms.back()) {
        return false;
    }
    std::vector<const Summary*> shared;
    std::ranges::set_intersection(one.documents, other.documents, std::back_inserter(shared));
    return 2 * shared.size() > std::min(one.documents.size(), other.documents.size());
}

} // namespace

std::vector<Theme> findThemes(const DigestMaterial& here, const DigestMaterial& elsewhere, std::size_t count) {
    std::vector<Candidate> candidates;
    absl::flat_hash_map<Hash, std::size_t, KeyIsHash> numbers;
    for (const Summary& summary : here.summaries) {
        float vote =
            summary.voice() * summary.voice(); // The captions of a table are no themes, however many have them.
        for (const Keyword& keyword : summary.keywords) {
            Hash key = 0;
            for (const TermKey term : keyword.terms) {
                key = chainHash(key, term);
            }
            const auto [place, isNew] = numbers.try_emplace(key, candidates.size());
            Candidate& candidate = isNew ? candidates.emplace_back() : candidates[place->second];
            candidate.uses.push_back(&keyword);
            candidate.documents.push_back(&summary);
            candidate.votes += vote;
            vote *= 1 - (1 / static_cast<float>(std::max(summary.keywords.size(), shownKeywordCount)));
        }
    }
    for (Candidate& candidate : candidates) {
        const std::vector<TermKey>& terms = candidate.uses[0]->terms;
        const Concept rarest = rarestConcept(terms, here.counts);
        // Adding a little keeps the order of a single document's keywords when its summary lacks them.
        const float support = here.counts.of(rarest).uses + 0.1F;
        candidate.votes = std::min(candidate.votes, support + 1); // Or a footer's words would win on votes alone.
        candidate.score = std::sqrt(candidate.votes * support) * distinctnessOf(rarest, here.counts, elsewhere.counts) *
                          (terms.size() > 1 ? phraseBonus : 1);
    }
    // A keyword that more documents have, but no sentence that could be picked, is from their footer.
    constexpr std::size_t mostWithoutSupport = 3;
    std::erase_if(candidates, [&](const Candidate& one) {
        return one.uses.size() > mostWithoutSupport &&
               here.counts.of(rarestConcept(one.uses[0]->terms, here.counts)).uses == 0;
    });
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::score);

    std::vector<Theme> themes;
    std::vector<const Candidate*> taken;
    for (auto candidate = candidates.begin(); candidate != candidates.end() && themes.size() < count; ++candidate) {
        if (std::ranges::none_of(taken, [&](const Candidate* one) { return repeats(*one, *candidate); })) {
            taken.push_back(&*candidate);
            themes.push_back(
                {{commonestSpelling(*candidate), candidate->uses[0]->terms}, candidate->score / candidates[0].score});
        }
    }
    return themes;
}

} // namespace perigist
