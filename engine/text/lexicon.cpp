#include "text/lexicon.h"

#include "text/unicode.h"

#include <unicode/uchar.h>

namespace perigist {
namespace {

/// About 25 MB. The words that make up most of any text are back after a few documents.
constexpr std::size_t mostSpellings = 200'000;
constexpr std::size_t mostLetters = 8U << 20U;

std::uint8_t shapeOf(std::string_view word) {
    const auto first = static_cast<UChar32>(characterAt(word, 0));
    if (u_isdigit(first) != 0) {
        return Numeric;
    }
    if (u_islower(first) != 0) {
        return Lowercase;
    }
    if (u_isupper(first) == 0 && u_istitle(first) == 0) {
        return 0;
    }
    int capitals = 0;
    for (std::size_t at = 0; at < word.size();) {
        const auto character = static_cast<UChar32>(readCharacter(word, at));
        if (u_islower(character) != 0) {
            return Capitalized;
        }
        capitals += u_isupper(character) != 0 ? 1 : 0;
    }
    return capitals > 1 ? Capitalized | AllCapitals : Capitalized;
}

} // namespace

void Lexicon::startText() {
    ++currentText_;
    if (spellings_.size() > mostSpellings || letters_.size() > mostLetters || currentText_ == 0) {
        spellingNumbers_.clear();
        stemNumbers_.clear();
        spellings_.clear();
        stems_.clear();
        letters_.clear();
        currentText_ = 1;
    }
}

void Lexicon::recognize(std::string_view text, std::span<Word> words, LanguageVotes& votes) {
    // Rare words miss the cache. Each loop starts the memory reads that the next one needs.
    for (Word& word : words) {
        word.form = hashBytes(word.range.in(text));
        spellingNumbers_.prefetch(word.form);
    }
    for (Word& word : words) {
        word.term = spellingOf(word.range.in(text), word.form);
        __builtin_prefetch(&spellings_[word.term]);
    }
    for (Word& word : words) {
        const Spelling& spelling = spellings_[word.term];
        word.form = spelling.form;
        word.shape |= spelling.shape;
        votes.words += word.is(Numeric) ? 0 : 1;
        for (std::size_t language = 0; language < knownLanguages.size(); ++language) {
            votes.functionWords[language] += spelling.roles[language] & FunctionWord;
        }
    }
}

void Lexicon::resolve(std::string_view text, std::span<Word> words, Language language, std::vector<Hash>& terms) {
    for (Word& word : words) {
        Spelling& spelling = spellings_[word.term];
        useLanguage(spelling, language);
        if (spelling.stem == none) {
            spelling.stem = stemOf(foldWord(word.range.in(text)), language);
        }
        Stem& stem = stems_[spelling.stem];
        if (stem.lastText != currentText_) {
            stem.lastText = currentText_;
            stem.term = static_cast<TermId>(terms.size());
            terms.push_back(stem.hash);
        }
        word.term = stem.term;
        word.roles = spelling.roles[indexOf(language)];
    }
}

std::string_view Lexicon::searchKey(std::string_view word, Language language) {
    Spelling& spelling = spellings_[spellingOf(word, hashBytes(word))];
    useLanguage(spelling, language);
    if (spelling.searchStem == none) {
        // Accents go before stemming: "brûlée" and "brulee" have different stems.
        const bool stemWillDo = spelling.stem != none && isAscii(word);
        spelling.searchStem = stemWillDo ? spelling.stem : stemOf(stripAccents(foldWord(word)), language);
    }
    return stems_[spelling.searchStem].letters.in(letters_);
}

std::uint32_t Lexicon::spellingOf(std::string_view word, Hash hash) {
    const auto [place, isNew] = spellingNumbers_.try_emplace(hash, static_cast<std::uint32_t>(spellings_.size()));
    if (isNew) {
        Spelling spelling{.form = hashBytes(foldWord(word)), .shape = shapeOf(word)};
        if (const auto listed = lists_->find(spelling.form); listed != lists_->end()) {
            spelling.roles = listed->second;
        }
        spellings_.push_back(spelling);
    }
    return place->second;
}

void Lexicon::useLanguage(Spelling& spelling, Language language) {
    if (spelling.language != language) {
        spelling.language = language;
        spelling.stem = none;
        spelling.searchStem = none;
    }
}

std::uint32_t Lexicon::stemOf(std::string_view folded, Language language) {
    const std::string stem = stemmer_.stem(folded, language);
    const Hash hash = hashBytes(stem);
    const auto [place, isNew] = stemNumbers_.try_emplace(hash, static_cast<std::uint32_t>(stems_.size()));
    if (isNew) {
        const auto begin = static_cast<std::uint32_t>(letters_.size());
        letters_ += stem;
        stems_.push_back({.hash = hash, .letters = {begin, static_cast<std::uint32_t>(letters_.size())}});
    }
    return place->second;
}

} // namespace perigist
