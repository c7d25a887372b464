#include "intent/suggestions.h"

#include "learn/significance.h"
#include "text/unicode.h"

#include <absl/container/flat_hash_map.h>

#include <map>

namespace perigist {
namespace {

constexpr std::size_t longestSuggestion = 3;
/// One text alone may have anything.
constexpr std::int64_t fewestMissed = 2;
constexpr double leastPrecision = 0.8;

struct PhraseTexts {
    std::string_view written;
    std::size_t words = 0;
    std::vector<std::uint32_t> texts;
};

using Phrases = absl::flat_hash_map<Hash, PhraseTexts, KeyIsHash>;

/// Those with a word that tells something, within a clause, and in the writer's own sentences.
void addPhrases(const AnalyzedText& text, std::uint32_t number, Phrases& phrases) {
    for (const Sentence& sentence : text.sentences) {
        const std::span<const Word> words = sentence.isOwnText() ? text.wordsOf(sentence) : std::span<const Word>();
        for (std::size_t first = 0; first < words.size(); ++first) {
            Hash key = indexOf(text.language);
            bool tells = false;
            for (std::size_t last = first; last < std::min(words.size(), first + longestSuggestion); ++last) {
                if (words[last].is(Numeric) || (last > first && words[last].gap == Gap::Punctuation)) {
                    break;
                }
                key = chainHash(key, words[last].form);
                tells |= !words[last].is(FunctionWord);
                if (PhraseTexts* phrase = tells ? &phrases[key] : nullptr;
                    phrase != nullptr && (phrase->texts.empty() || phrase->texts.back() != number)) {
                    phrase->written = TextRange{words[first].range.begin, words[last].range.end}.in(text.text);
                    phrase->words = last + 1 - first;
                    phrase->texts.push_back(number);
                }
            }
        }
    }
}

struct Ranked {
    double score = 0;
    const PhraseTexts* phrase = nullptr;
    Suggestion suggestion;
};

void addCandidates(std::span<const LabelledText> texts, const Phrases& phrases, const std::string& intent,
                   const std::vector<bool>& missed, std::vector<Ranked>& candidates) {
    const auto has = [&](const LabelledText& text) { return std::ranges::contains(text.intents, intent); };
    const std::int64_t stated = std::ranges::count_if(texts, has);
    for (const auto& [key, phrase] : phrases) {
        Suggestion one{texts[phrase.texts[0]].text->language};
        for (const std::uint32_t number : phrase.texts) {
            ++(has(texts[number]) ? one.texts : one.against);
            one.missed += missed[number] ? 1 : 0;
        }
        // A few corrections may all be of one intent, and then there is nothing to test against.
        const double significance =
            stated == std::ssize(texts) ? 1 : signedG({one.texts, stated}, {one.against, std::ssize(texts) - stated});
        if (one.missed >= fewestMissed && significance > 0 &&
            Proportion{one.texts, std::ssize(phrase.texts)}.share() >= leastPrecision) {
            one.intent = intent;
            one.phrase = foldWord(collapseSpace(phrase.written));
            candidates.push_back(
                {significance * Proportion{one.missed, one.texts}.share() * static_cast<double>(one.missed), &phrase,
                 one});
        }
    }
}

} // namespace

std::vector<Suggestion> suggestEntries(std::span<const LabelledText> texts, const IntentDetector& detector,
                                       std::size_t count) {
    Phrases phrases;
    std::map<std::string, std::vector<bool>> missed;
    for (std::uint32_t number = 0; number < texts.size(); ++number) {
        if (texts[number].text->language != Language::Other) {
            addPhrases(*texts[number].text, number, phrases);
        }
        const IntentFinding finding = detector.detect(*texts[number].text);
        for (const std::string& intent : texts[number].intents) {
            missed.try_emplace(intent, texts.size()).first->second[number] =
                !std::ranges::contains(finding.intents, intent);
        }
    }
    absl::erase_if(phrases, [](const auto& entry) { return std::ssize(entry.second.texts) < fewestMissed; });
    std::vector<Ranked> candidates;
    for (const auto& [intent, where] : missed) {
        addCandidates(texts, phrases, intent, where, candidates);
    }
    // Of phrases that are in the same texts, the longest is the safest.
    std::ranges::sort(candidates, std::greater(), [](const Ranked& one) {
        return std::tie(one.score, one.phrase->words, one.suggestion.phrase, one.suggestion.intent);
    });
    std::vector<Suggestion> suggestions;
    for (const Ranked& candidate : candidates) {
        std::vector<bool>& open = missed.at(candidate.suggestion.intent);
        const std::vector<std::uint32_t>& numbers = candidate.phrase->texts;
        if (suggestions.size() < count &&
            std::ranges::count_if(numbers, [&](std::uint32_t number) { return open[number]; }) >= fewestMissed) {
            suggestions.push_back(candidate.suggestion);
            std::ranges::for_each(numbers, [&](std::uint32_t number) { open[number] = false; });
        }
    }
    return suggestions;
}

} // namespace perigist
