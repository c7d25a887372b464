#include "intent/intent_dictionary.h"

#include "text/word_scanner.h"

#include <algorithm>

namespace perigist {
namespace {

constexpr std::array<std::string_view, 13> sections{"purchase", "quit",    "recommend",     "warn",     "praise",
                                                    "complain", "inverse", "inverse-after", "contrast", "intensifier",
                                                    "neutral",  "report",  "writer"};

} // namespace

IntentDictionary::IntentDictionary(const Dictionaries& dictionaries, Language language) : dictionaries_(&dictionaries) {
    const DictionaryFile file = dictionaries.read(language, "intents.txt", sections);
    for (const DictionaryEntry& entry : file.entries) {
        const Hit meaning{static_cast<Marker>(std::ranges::find(sections, entry.section) - sections.begin()),
                          entry.weight};
        if (!entry.pattern.empty()) {
            addPattern(file, entry, meaning);
            continue;
        }
        for (const std::string& phrase : entry.phrases) {
            if (meaning.marker != Marker::Writer) {
                phrases_.add(phrase, static_cast<std::uint32_t>(meanings_.size()));
            } else if (const std::vector<Hash> forms = wordForms(phrase); forms.size() == 1) {
                writerWords_.insert(forms[0]);
            } else {
                dictionaries.report(file.problemAt(entry.line, '"' + phrase + "\" is not one word"));
            }
        }
        meanings_.push_back(meaning);
    }
}

void IntentDictionary::addPattern(const DictionaryFile& file, const DictionaryEntry& entry, const Hit& meaning) {
    const auto number = static_cast<std::uint32_t>(patterns_.size());
    try {
        patterns_.push_back(
            {Pattern(entry.pattern), meaning, file.problemAt(entry.line, "the pattern takes too long")});
    } catch (const std::runtime_error& error) {
        dictionaries_->report(file.problemAt(entry.line, error.what()));
        return;
    }
    if (entry.phrases.empty()) {
        untriggered_.push_back(number);
    }
    for (const std::string& trigger : entry.phrases) {
        if (const std::vector<Hash> forms = wordForms(trigger); !forms.empty()) {
            triggered_[forms.back()].push_back(number);
        }
    }
}

std::vector<Hit> IntentDictionary::find(std::string_view text, TextRange sentence, std::span<const Word> words) const {
    const std::vector<Hit> patternHits = findPatterns(text, sentence, words);
    auto nextPattern = patternHits.begin();
    std::vector<Hit> hits;
    for (std::uint32_t at = 0; at < words.size();) {
        while (nextPattern != patternHits.end() && nextPattern->firstWord < at) {
            ++nextPattern;
        }
        const std::size_t end = nextPattern == patternHits.end() ? words.size() : nextPattern->firstWord;
        if (at == end) {
            hits.push_back(*nextPattern);
        } else if (const PhraseMatcher::Match match = phrases_.longestAt(words.subspan(at, end - at));
                   match.words > 0) {
            hits.push_back({meanings_[match.value].marker, meanings_[match.value].weight, at, at + match.words});
        } else {
            ++at;
            continue;
        }
        at = hits.back().endWord;
    }
    return hits;
}

std::vector<Hit> IntentDictionary::findPatterns(std::string_view text, TextRange sentence,
                                                std::span<const Word> words) const {
    std::vector<std::uint32_t> numbers = untriggered_;
    for (const Word& word : words) {
        if (const auto found = triggered_.find(word.form); found != triggered_.end()) {
            numbers.insert(numbers.end(), found->second.begin(), found->second.end());
        }
    }
    std::ranges::sort(numbers);
    numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());

    std::vector<Hit> hits;
    for (const std::uint32_t number : numbers) {
        const PatternEntry& entry = patterns_[number];
        std::optional<TextRange> match;
        try {
            match = entry.pattern.find(sentence.in(text));
        } catch (const std::runtime_error&) {
            dictionaries_->report(entry.runaway);
        }
        if (match) {
            const auto wordsUpTo = [&](auto isBefore) {
                return static_cast<std::uint32_t>(std::ranges::partition_point(words, isBefore) - words.begin());
            };
            Hit hit = entry.meaning;
            hit.firstWord =
                wordsUpTo([&](const Word& word) { return word.range.end <= sentence.begin + match->begin; });
            hit.endWord = wordsUpTo([&](const Word& word) { return word.range.begin < sentence.begin + match->end; });
            if (hit.firstWord < hit.endWord) {
                hits.push_back(hit);
            }
        }
    }
    std::ranges::stable_sort(hits, {}, &Hit::firstWord);
    return hits;
}

} // namespace perigist
