#include "summarize/summarizer.h"

#include "summarize/keywords.h"
#include "summarize/sentence_describer.h"
#include "summarize/sentence_pool.h"
#include "text/stemmer.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace perigist {
namespace {

/// For what is quoted only because its document has no prose.
constexpr float notProseFlaw = 1;
/// Outweighs all else, if a sentence has every word of the focus.
constexpr float focusWeight = 2.5F;

/// Texts that are longer than usual end with conclusions.
constexpr float closingWeight = 0.3F;
constexpr float closingHalfLife = 6;

/// An opening sentence is a preamble if it has under this share of the usual ties to the rest of the text.
constexpr float preambleCohesion = 0.45F;
/// In a shorter text, too few words recur to tell.
constexpr std::size_t fewestWithPreamble = 6;

constexpr PickingRecipe summaryRecipe{.pairShare = 0.5F,
                                      .coveredShare = 0.6F,
                                      .lengthExponent = 0.75F,
                                      .positionShare = 0.35F,
                                      .ownShare = 0.5F,
                                      .flawShare = 1,
                                      .shortestWords = 8};

/// How many of a sentence's words recur elsewhere in the text, and how often, on average.
std::vector<float> cohesionOf(const AnalyzedText& text, std::span<const Sentence> sentences) {
    std::vector<float> ties(text.terms.size());
    for (const std::vector<Word>* words : {&text.words, &text.titleWords}) {
        for (const Word& word : *words) {
            ++ties[word.term];
        }
    }
    std::ranges::transform(ties, ties.begin(), [](float uses) { return uses > 1 ? std::log(uses) : 0; });
    std::vector<float> cohesion;
    cohesion.reserve(sentences.size());
    for (const Sentence& sentence : sentences) {
        float sum = 0;
        float terms = 1; // So that one word does not make a short sentence central.
        for (const Word& word : text.wordsOf(sentence)) {
            sum += word.isContent() ? ties[word.term] : 0;
            terms += word.isContent() ? 1.0F : 0;
        }
        cohesion.push_back(sum / terms);
    }
    return cohesion;
}

/// Calls, minutes and mail open with greetings and formalities. Positions count from the first sentence after those,
/// and the preamble takes the last ones.
void skipPreamble(const AnalyzedText& text, std::span<const Sentence> sentences, CueDomain domain,
                  std::span<RankedSentence> ranked) {
    const std::vector<float> cohesion = cohesionOf(text, sentences);
    const float least = ranked.size() < fewestWithPreamble
                            ? 0
                            : preambleCohesion * std::accumulate(cohesion.begin(), cohesion.end(), 0.0F) /
                                  static_cast<float>(ranked.size());
    std::size_t preamble = 0;
    while (2 * (preamble + 1) <= ranked.size() && ranked[preamble].cues.score(domain) <= 0 &&
           (cohesion[preamble] < least || ranked[preamble].cues.score(domain) < 0)) {
        ++preamble;
    }
    for (std::size_t index = 0; index < ranked.size(); ++index) {
        ranked[index].position = static_cast<std::uint32_t>((index + ranked.size() - preamble) % ranked.size());
    }
}

/// By sentence: the share that it has of the focus's words, of those that the text has at all.
std::vector<float> focusSharesOf(const std::string& focus, Language language,
                                 std::span<const RankedSentence> sentences) {
    std::vector<float> shares(sentences.size());
    float found = 0;
    for (const Hash stem : focus.empty() ? std::vector<Hash>() : Stemmer().termsOf(focus, language)) {
        bool occurs = false;
        for (std::size_t index = 0; index < sentences.size(); ++index) {
            if (std::ranges::contains(sentences[index].terms, termKey(stem))) {
                occurs = true;
                ++shares[index];
            }
        }
        found += occurs ? 1 : 0;
    }
    std::ranges::transform(shares, shares.begin(), [&](float count) { return count / std::max(found, 1.0F); });
    return shares;
}

float closingScore(std::size_t index, std::size_t count) {
    const float longness = std::clamp((static_cast<float>(count) / usualSentences) - 1, 0.0F, 1.0F);
    return closingWeight * longness / (1 + (static_cast<float>(count - 1 - index) / closingHalfLife));
}

} // namespace

Summary Summarizer::summarize(const AnalyzedText& text, const SummaryOptions& options) const {
    SentenceDescriber describer(text, cues_[text.language]);
    const Quotable quotable = prose_[text.language].quotableIn(text);
    std::vector<RankedSentence> candidates;
    candidates.reserve(quotable.sentences.size());
    CueDomainVote vote;
    double words = 0;
    for (const Sentence& sentence : quotable.sentences) {
        RankedSentence& added =
            candidates.emplace_back(describer.describe(sentence, static_cast<std::uint32_t>(candidates.size())));
        added.flaws += quotable.proseShare == 0 ? notProseFlaw : 0;
        vote.add(added.cues);
        words += added.words;
    }
    Summary summary{.keywords = findKeywords(text, options.keywordCount),
                    .proseShare = quotable.proseShare,
                    .domain = options.domain.value_or(vote.winner()),
                    .sentenceCount = static_cast<std::uint32_t>(candidates.size())};
    skipPreamble(text, quotable.sentences, summary.domain, candidates);

    SentencePool pool(summaryRecipe, summary.domain);
    const std::vector<float> focus = focusSharesOf(options.focus, text.language, candidates);
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        pool.add(candidates[index], {.prior = priorOf(candidates[index].position, candidates.size()),
                                     .closing = closingScore(index, candidates.size()),
                                     .focus = focusWeight * focus[index]});
        summary.cuesFound += candidates[index].cues.count(summary.domain);
    }
    Budget budget = options.budget;
    if (options.share) {
        budget.words = std::min(budget.words, std::max<std::size_t>(std::llround(*options.share * words), 1));
    }
    pool.pick(budget, [&](const Pick& pick) {
        summary.sentences.push_back(std::move(candidates[pick.sentence]));
        summary.sentences.back().weight = pick.weight;
        summary.scores.push_back(pick.scores);
    });
    return summary;
}

std::vector<RankedSentence> Summarizer::describe(const AnalyzedText& text, std::span<const TextRange> ranges) const {
    std::vector<RankedSentence> sentences;
    SentenceDescriber describer(text, cues_[text.language]);
    const auto wordsBefore = [&](std::uint32_t byte) {
        const auto after =
            std::ranges::lower_bound(text.words, byte, {}, [](const Word& word) { return word.range.begin; });
        return static_cast<std::uint32_t>(after - text.words.begin());
    };
    for (const TextRange range : ranges) {
        const auto position = static_cast<std::uint32_t>(sentences.size());
        sentences.push_back(describer.describe({.range = range,
                                                .firstWord = wordsBefore(range.begin),
                                                .endWord = wordsBefore(range.end),
                                                .ending = Ending::Stop},
                                               position));
        sentences.back().weight = 1;
    }
    return sentences;
}

} // namespace perigist
