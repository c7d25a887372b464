#include "summarize/digester.h"

#include "summarize/echo_finder.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <oneapi/tbb/parallel_for_each.h>
#include <oneapi/tbb/parallel_invoke.h>

namespace perigist {
namespace {

/// Concept scores fall far from one pick to the next, so whatever was added to them would soon decide alone. Position,
/// cues and flaws are factors instead: see meritOf().
constexpr PickingRecipe digestRecipe{.pairShare = 0.8F,
                                     .coveredShare = 0.1F,
                                     .lengthExponent = 0.7F,
                                     .repeatedShare = 0.35F,
                                     .shortestWords = 22,
                                     .sameDocument = 0.7F};

/// What several documents agree on beats what one repeats, until about this many do.
constexpr float convincingDocuments = 10;
/// The first theme gains the weight of the heaviest concept, and one word out of a phrase gets this share of that.
constexpr float themeWordShare = 0.25F;

/// Bounds the work: only so many of the best sentences are compared with all others.
constexpr std::size_t mostCompared = 1000;
/// A document backs a sentence more and more from the first likeness to the second.
constexpr float leastBacking = 0.1F;
constexpr float fullBacking = 0.4F;

/// A few documents tell of one matter, and only a paraphrase is a repeat. Hundreds have more themes than a digest has
/// sentences, so one sentence must stand for all that is loosely like it.
struct Crowding {
    float leastLikeness; ///< For a pick to quieten a sentence at all,
    float fullLikeness;  ///< and to take nearly all of its say.
    float spread;        ///< Over how many sentences of its document that carries.
    float reachExponent;

    explicit Crowding(std::size_t documents) {
        const float level = std::clamp(std::log(static_cast<float>(documents) / 20) / std::log(15.0F), 0.0F, 1.0F);
        leastLikeness = std::lerp(0.3F, 0.08F, level);
        fullLikeness = std::lerp(0.55F, 0.23F, level);
        spread = 6 * level;
        reachExponent = std::lerp(0.55F, 1.0F, level);
    }
};

float ramp(float value, float from, float to) {
    return std::clamp((value - from) / (to - from), 0.0F, 1.0F);
}

float meritOf(const RankedSentence& sentence, CueDomain domain) {
    return std::exp((0.3F * sentence.cues.score(domain)) + (0.2F * sentence.titleShare) - (2 * sentence.flaws) -
                    (0.1F * sentence.remoteness));
}

absl::flat_hash_map<Concept, float> boostsOf(std::span<const Theme> themes) {
    absl::flat_hash_map<Concept, float> boosts;
    for (const auto& [keyword, strength] : themes) {
        const float boost = std::sqrt(strength);
        const float ofWord = keyword.terms.size() == 1 ? boost : themeWordShare * boost;
        forEachConcept(keyword.terms,
                       [&](Concept key, bool isPair) { boosts[key] = std::max(boosts[key], isPair ? boost : ofWord); });
    }
    return boosts;
}

/// How many of the material's documents say something like a sentence, its own included.
float backingIn(const DigestMaterial& material, const EchoFinder& finder, const RankedSentence& sentence) {
    float backing = 0;
    for (const Echo& echo : finder.closestTo(sentence, leastBacking)) {
        backing += std::sqrt(material.summaries[material.candidates[echo.candidate].document].voice()) *
                   ramp(echo.likeness, leastBacking, fullBacking);
    }
    return backing;
}

class Digester {
public:
    Digester(const DigestMaterial& here, const DigestMaterial& elsewhere, CueDomain domain)
        : here_(here), elsewhere_(elsewhere), pool_(digestRecipe, domain), crowding_(here.summaries.size()),
          reaches_(here.candidates.size(), 1) {}

    void fillPool(CueDomain domain) {
        for (std::size_t number = 0; const auto& [document, sentence] : here_.candidates) {
            const Summary& summary = here_.summaries[document];
            const float prior =
                priorOf(sentence->position, std::max<std::size_t>(summary.sentenceCount, usualSentences));
            pool_.add(*sentence,
                      {.prior = prior, .document = document, .say = summary.voice() * meritOf(*sentence, domain)});
            pool_.favour(number++, 1 + prior);
        }
    }

    void weighConcepts(std::span<const Theme> themes) {
        pool_.reweigh([&](Concept key) {
            return distinctnessOf(key, here_.counts, elsewhere_.counts) *
                   std::sqrt(std::min(here_.counts.of(key).documents, convincingDocuments));
        });
        pool_.boost(boostsOf(themes));
    }

    /// A point that many make is news, unless as many make it at any time.
    void weighPoints() {
        const float scale = here_.counts.total().uses / std::max(elsewhere_.counts.total().uses, 1.0F);
        const std::vector<std::size_t> leaders = pool_.leaders(mostCompared);
        tbb::parallel_for_each(leaders, [&](std::size_t number) {
            const RankedSentence& sentence = *here_.candidates[number].sentence;
            reaches_[number] = std::max(backingIn(here_, *finder_, sentence), 1.0F) /
                               (1 + (scale * backingIn(elsewhere_, *usualFinder_, sentence)));
        });
        for (const std::size_t number : leaders) {
            pool_.favour(number, std::pow(reaches_[number], crowding_.reachExponent));
        }
    }

    /// May run beside fillPool() and weighConcepts().
    void prepareFinders() {
        finder_.emplace(here_, here_.counts);
        usualFinder_.emplace(elsewhere_, here_.counts);
    }

    std::vector<DigestPick> pick(const Budget& budget) {
        std::vector<DigestPick> picks;
        pool_.pick(budget, [&](const Pick& pick) {
            const DigestCandidate& candidate = here_.candidates[pick.sentence];
            picks.push_back({candidate, pick.weight, echoesOf(candidate), reaches_[pick.sentence]});
            quietenLike(*candidate.sentence);
        });
        return picks;
    }

private:
    std::vector<std::size_t> echoesOf(const DigestCandidate& picked) {
        std::vector<std::size_t> documents;
        for (const Echo& echo : finder_->closestTo(*picked.sentence, leastBacking)) {
            if (const std::size_t other = here_.candidates[echo.candidate].document;
                other != picked.document && echo.makesSamePoint() &&
                !picked.sentence->cues.mayContradict(here_.candidates[echo.candidate].sentence->cues)) {
                documents.push_back(other);
            }
        }
        return documents;
    }

    /// What a pick stands for has had its turn, and so each theme gets sentences in proportion to its size.
    void quietenLike(const RankedSentence& picked) {
        constexpr float mostTaken = 0.9F;
        std::map<std::size_t, float> taken;
        for (const Echo& echo : finder_->allLike(picked, crowding_.leastLikeness)) {
            const std::size_t document = here_.candidates[echo.candidate].document;
            const float carried =
                std::min(crowding_.spread / static_cast<float>(here_.summaries[document].sentences.size()), 1.0F);
            const float closeness = ramp(echo.likeness, crowding_.leastLikeness, crowding_.fullLikeness);
            for (const DigestCandidate& candidate :
                 std::ranges::equal_range(here_.candidates, document, {}, &DigestCandidate::document)) {
                const auto number = static_cast<std::size_t>(&candidate - here_.candidates.data());
                taken[number] =
                    std::max(taken[number], closeness * mostTaken * (number == echo.candidate ? 1 : carried));
            }
        }
        for (const auto& [number, share] : taken) {
            pool_.quieten(number, 1 - share);
        }
    }

    const DigestMaterial& here_;
    const DigestMaterial& elsewhere_;
    SentencePool pool_;
    std::optional<EchoFinder> finder_;
    std::optional<EchoFinder> usualFinder_;
    Crowding crowding_;
    std::vector<float> reaches_; ///< By candidate.
};

} // namespace

DigestChoice chooseDigest(const DigestMaterial& here, const DigestMaterial& elsewhere, std::span<const Theme> themes,
                          const SummaryOptions& options) {
    CueDomainVote vote;
    for (const DigestCandidate& candidate : here.candidates) {
        vote.add(candidate.sentence->cues);
    }
    DigestChoice choice{.domain = options.domain.value_or(vote.winner())};
    for (const DigestCandidate& candidate : here.candidates) {
        choice.cuesFound += candidate.sentence->cues.count(choice.domain);
    }
    Digester digester(here, elsewhere, choice.domain);
    tbb::parallel_invoke(
        [&] {
            digester.fillPool(choice.domain);
            digester.weighConcepts(themes);
        },
        [&] { digester.prepareFinders(); });
    digester.weighPoints();
    choice.picks = digester.pick(options.budget);
    return choice;
}

} // namespace perigist
