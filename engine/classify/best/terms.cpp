#include "classify/best/terms.h"

#include "text/unicode.h"

#include <cmath>

namespace perigist::best {
namespace {

constexpr std::size_t shortestRun = 2;
constexpr std::size_t longestRun = 5;
/// Characters make up for the few words of a short text, and only its length is needed of a long one.
constexpr std::size_t mostSpelledWords = 200;
constexpr std::size_t longestSpelledWord = 40;

TermKey keyOf(Hash hash, TermKind kind) {
    return ((hash >> (64 - termKeyBits)) & ~TermKey{3}) | static_cast<TermKey>(kind);
}

void addRuns(std::string_view word, Hash ngram, std::vector<Term>& runs) {
    const std::string folded = foldWord(word);
    std::vector<char32_t> characters{' '};
    for (std::size_t at = 0; at < folded.size() && characters.size() <= longestSpelledWord;) {
        characters.push_back(readCharacter(folded, at));
    }
    characters.push_back(' ');
    for (std::size_t first = 0; first < characters.size(); ++first) {
        Hash hash = 1;
        for (std::size_t length = 1; length <= longestRun && first + length <= characters.size(); ++length) {
            hash = chainHash(hash, characters[first + length - 1]);
            if (length >= shortestRun) {
                runs.push_back({keyOf(hash, TermKind::Characters), 1, ngram});
            }
        }
    }
}

void addCharacterTerms(const AnalyzedText& text, std::vector<Term>& terms) {
    std::vector<Term> runs;
    for (const auto& [words, source] : {std::pair(&text.words, text.text), std::pair(&text.titleWords, text.title)}) {
        for (const Word& word : std::span(*words).first(std::min(words->size(), mostSpelledWords))) {
            addRuns(word.range.in(source), text.terms[word.term], runs);
        }
    }
    std::ranges::sort(runs, {}, [](const Term& run) { return std::pair(run.key, run.ngram); });
    for (auto first = runs.begin(); first != runs.end();) {
        const auto end = std::find_if(first, runs.end(), [&](const Term& run) { return run.key != first->key; });
        terms.push_back({first->key, 1 + std::log(static_cast<float>(end - first)), first->ngram});
        first = end;
    }
}

} // namespace

std::vector<Term> termsOf(const AnalyzedText& text, const bayes::Features& words, bool withCharacters) {
    std::vector<Term> terms;
    terms.reserve(words.all.size());
    for (const bayes::Feature& feature : words.all) {
        terms.push_back({keyOf(feature.ngram, feature.length == 1 ? TermKind::Word : TermKind::Phrase),
                         feature.frequency / static_cast<float>(1U << (feature.length - 1U)), feature.ngram});
    }
    if (withCharacters) {
        addCharacterTerms(text, terms);
    }
    return terms;
}

void TermScale::settle(float characterShare) {
    const auto settleAt = [](Part& part, float share) {
        part.factor = part.squares > 0 ? std::sqrt(share / part.squares) : 0;
    };
    settleAt(words_, 1 - characterShare);
    settleAt(characters_, characterShare);
}

} // namespace perigist::best
