#include "intent/intent_dictionary.h"

#include "text/unicode.h"
#include "text/word_scanner.h"

#include <absl/strings/str_replace.h>

#include <algorithm>

namespace perigist {
namespace {

constexpr int mostRunaways = 3;

/// As people type in a hurry, or on a foreign keyboard.
std::string hastySpelling(const std::string& phrase, Language language) {
    if (language == Language::English || isAscii(phrase)) {
        return absl::StrReplaceAll(phrase, {{"n't", "nt"}});
    }
    return language == Language::German ? absl::StrReplaceAll(phrase, {{"ä", "ae"}, {"ö", "oe"}, {"ü", "ue"}})
                                        : stripAccents(phrase);
}

/// With no letter more than so many times in a row.
std::string squeezed(std::string_view word, std::size_t most) {
    std::string letters;
    for (std::size_t at = 0; at < word.size();) {
        const std::size_t run = std::min(word.find_first_not_of(word[at], at), word.size()) - at;
        letters.append(run > 2 ? most : run, word[at]);
        at += run;
    }
    return letters;
}

bool hasTriple(std::string_view text) {
    for (std::size_t at = 2; at < text.size(); ++at) {
        if (text[at] == text[at - 1] && text[at] == text[at - 2] && isAsciiLetter(text[at])) {
            return true;
        }
    }
    return false;
}

} // namespace

IntentDictionary::IntentDictionary(const Dictionaries& dictionaries, Language language) : dictionaries_(&dictionaries) {
    std::vector<std::pair<std::string, std::uint32_t>> hasty; // Last, so that none hides an entry.
    for (const DictionaryEntry& entry : dictionaries.read(language, "intents")) {
        if (entry.section.empty()) {
            dictionaries.report(entry.problem(Fault::NeedsSection, {"complain"}));
            continue;
        }
        const Hit meaning = meaningOf(entry);
        if (!entry.pattern.empty()) {
            addPattern(entry, meaning);
            continue;
        }
        const auto number = static_cast<std::uint32_t>(meanings_.size());
        for (const std::string& phrase : entry.phrases) {
            if (meaning.marker != Marker::Writer && meaning.marker != Marker::Others) {
                matcherOf(meaning).add(phrase, number);
                if (meaning.inverts() && !phrase.contains(' ')) {
                    phrases_.keepOutOfGaps(hashBytes(foldWord(phrase)));
                    ownPhrases_.keepOutOfGaps(hashBytes(foldWord(phrase)));
                }
                if (std::string spelling = hastySpelling(phrase, language); spelling != phrase) {
                    hasty.emplace_back(std::move(spelling), number);
                }
            } else if (const std::vector<Hash> forms = wordForms(phrase); forms.size() == 1) {
                (meaning.marker == Marker::Writer ? writerWords_ : othersWords_).insert(forms[0]);
            } else {
                dictionaries.report(entry.problem(Fault::NotOneWord, {phrase}));
            }
        }
        meanings_.push_back(meaning);
    }
    for (const auto& [phrase, number] : hasty) {
        matcherOf(meanings_[number]).add(phrase, number);
    }
}

PhraseMatcher& IntentDictionary::matcherOf(const Hit& meaning) {
    return meaning.marker == Marker::Intent && indexOf(meaning.intent) >= intentNames.size() ? ownPhrases_ : phrases_;
}

Hit IntentDictionary::meaningOf(const DictionaryEntry& entry) {
    const auto marker = static_cast<Marker>(std::ranges::find(markerNames, entry.section) - markerNames.begin());
    const auto intent = static_cast<std::size_t>(std::ranges::find(names_, entry.section) - names_.begin());
    if (marker == Marker::Intent && intent == names_.size()) {
        names_.push_back(entry.section);
    }
    return {marker, static_cast<Intent>(intent), entry.weight};
}

std::vector<Word> IntentDictionary::undrawled(std::string_view text, TextRange sentence,
                                              std::span<const Word> words) const {
    if (!hasTriple(sentence.in(text))) {
        return {};
    }
    std::vector<Word> plain(words.begin(), words.end());
    for (Word& word : plain) {
        if (hasTriple(word.range.in(text)) && !phrases_.startsPhrase(word.form)) {
            const std::string folded = foldWord(word.range.in(text));
            const Hash doubled = hashBytes(squeezed(folded, 2));
            word.form = phrases_.startsPhrase(doubled) ? doubled : hashBytes(squeezed(folded, 1));
        }
    }
    return plain;
}

void IntentDictionary::addPattern(const DictionaryEntry& entry, const Hit& meaning) {
    const auto number = static_cast<std::uint32_t>(patterns_.size());
    try {
        patterns_.push_back({Pattern(entry.pattern), meaning, entry.problem(Fault::SlowPattern)});
    } catch (const std::runtime_error& error) {
        dictionaries_->report(entry.problem(Fault::BadPattern, {error.what()}));
        return;
    }
    if (entry.phrases.empty()) {
        untriggered_.push_back(number);
    }
    for (const std::string& trigger : entry.phrases) {
        if (const std::vector<Hash> forms = wordForms(trigger); !forms.empty()) {
            triggered_[forms.back()].push_back({number, forms});
        }
    }
}

Hit IntentDictionary::hitOf(PhraseMatcher::Match match, std::uint32_t firstWord) const {
    const Hit& meaning = meanings_[match.value];
    return {meaning.marker, meaning.intent, meaning.weight, firstWord, firstWord + match.words};
}

std::vector<Hit> IntentDictionary::find(std::string_view text, TextRange sentence, std::span<const Word> words) const {
    const std::vector<Word> plain = undrawled(text, sentence, words);
    words = plain.empty() ? words : plain;
    std::vector<Hit> firstHits = findPatterns(text, sentence, words);
    for (std::uint32_t at = 0; names_.size() > intentNames.size() && at < words.size(); ++at) {
        if (const PhraseMatcher::Match match = ownPhrases_.longestAt(words.subspan(at)); match.words > 0) {
            firstHits.insert(std::ranges::lower_bound(firstHits, at, {}, &Hit::firstWord), hitOf(match, at));
        }
    }
    auto nextFirst = firstHits.begin();
    std::vector<Hit> hits;
    for (std::uint32_t at = 0; at < words.size();) {
        while (nextFirst != firstHits.end() && nextFirst->firstWord < at) {
            ++nextFirst;
        }
        const std::size_t end = nextFirst == firstHits.end() ? words.size() : nextFirst->firstWord;
        if (at == end) {
            hits.push_back(*nextFirst);
        } else if (const PhraseMatcher::Match match = phrases_.longestAt(words.subspan(at, end - at));
                   match.words > 0) {
            hits.push_back(hitOf(match, at));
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
    for (std::size_t end = 1; end <= words.size(); ++end) {
        const auto found = triggered_.find(words[end - 1].form);
        for (const auto& [number, forms] : found == triggered_.end() ? std::span<const Trigger>() : found->second) {
            if (std::ranges::equal(forms, words.first(end).last(std::min(forms.size(), end)), {}, {}, &Word::form)) {
                numbers.push_back(number);
            }
        }
    }
    std::ranges::sort(numbers);
    numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());

    std::vector<Hit> hits;
    for (const std::uint32_t number : numbers) {
        const PatternEntry& entry = patterns_[number];
        std::optional<TextRange> match;
        try {
            match = *entry.runaways < mostRunaways ? entry.pattern.find(sentence.in(text)) : std::nullopt;
        } catch (const std::runtime_error&) {
            ++*entry.runaways;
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
