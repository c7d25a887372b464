#include "text/search_tokens.h"

#include "text/likeness.h"
#include "text/unicode.h"

#include <algorithm>
#include <ranges>
#include <unicode/uvernum.h>

namespace perigist {
namespace {

/// Raise this with any change to scanWords, foldWord, stripAccents, likenessTokens or the tokens below.
constexpr Hash ruleVersion = 2;

void appendToken(std::string& tokens, std::string_view key, Language language) {
    tokens += static_cast<char>('a' + indexOf(language));
    tokens += key;
}

} // namespace

Hash searchTokenVersion() {
    static const Hash version = [] {
        // libstemmer has no version to ask for, so its answers for some awkward words stand in for one.
        constexpr std::array probes{"university",  "added",  "biologist", "emergency", "schuetzen",
                                    "lehrerinnen", "nacion", "divano",    "bijoux",    "francaise"};
        Stemmer stemmer;
        Hash hash = chainHash(ruleVersion, U_ICU_VERSION_MAJOR_NUM);
        for (const Language language : knownLanguages) {
            for (const char* probe : probes) {
                hash = hashBytes(stemmer.stem(probe, language), hash);
            }
        }
        return hash;
    }();
    return version;
}

void appendSearchTokens(std::string& tokens, std::string_view text, std::span<const Word> words, Language language,
                        Lexicon& lexicon) {
    for (const Word& word : words) {
        const std::string_view spelling = word.range.in(text);
        if (word.is(Unspaced)) {
            const std::string folded = foldWord(spelling);
            for (std::size_t at = 0; at < folded.size();) {
                const std::size_t start = at;
                static_cast<void>(readCharacter(folded, at));
                appendToken(tokens, std::string_view(folded).substr(start, at - start), language);
                tokens += ' ';
            }
        } else if (!word.is(Emoji)) {
            appendToken(tokens, lexicon.searchKey(spelling, language), language);
            tokens += ' ';
        }
    }
}

std::string searchTokensOf(const AnalyzedText& text, Lexicon& lexicon) {
    std::string tokens;
    tokens.reserve(text.title.size() + text.text.size() + text.words.size());
    const bool opensWithTitle =
        text.text.starts_with(text.title) &&
        std::ranges::equal(text.titleWords, text.words | std::views::take(text.titleWords.size()), {}, &Word::range,
                           &Word::range);
    if (!opensWithTitle) {
        appendSearchTokens(tokens, text.title, text.titleWords, text.language, lexicon);
        tokens += "z "; // No word gives this token, so no phrase runs from the title into the text.
    }
    appendSearchTokens(tokens, text.text, text.words, text.language, lexicon);
    return tokens + joined(likenessTokens(text), " ");
}

std::string searchPrefix(std::string_view word, Language language) {
    std::string token;
    appendToken(token, stripAccents(foldWord(word)), language);
    return token;
}

} // namespace perigist
