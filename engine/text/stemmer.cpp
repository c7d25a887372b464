#include "text/stemmer.h"

#include "text/unicode.h"
#include "text/word_scanner.h"

#include "core/strings.h"

#include <libstemmer.h>

#include <new>

namespace perigist {

void Stemmer::Delete::operator()(sb_stemmer* stemmer) const {
    sb_stemmer_delete(stemmer);
}

std::string Stemmer::stem(std::string_view folded, Language language) {
    constexpr std::size_t longestWord = 64; // Anything longer is a code or encoded data.
    if (language == Language::Other || folded.size() <= 2 || folded.size() > longestWord ||
        isAsciiDigit(folded.back())) {
        return std::string(folded);
    }
    auto& stemmer = stemmers_.at(indexOf(language));
    if (!stemmer) {
        stemmer.reset(sb_stemmer_new(codeOf(language), "UTF_8"));
    }
    const auto* word = reinterpret_cast<const sb_symbol*>(folded.data());
    const sb_symbol* stem = stemmer ? sb_stemmer_stem(stemmer.get(), word, static_cast<int>(folded.size())) : nullptr;
    if (stem == nullptr) {
        throw std::bad_alloc();
    }
    return {reinterpret_cast<const char*>(stem), static_cast<std::size_t>(sb_stemmer_length(stemmer.get()))};
}

std::vector<Hash> Stemmer::termsOf(std::string_view phrase, Language language) {
    std::vector<Hash> terms;
    for (const Word& word : scanWords(phrase)) {
        terms.push_back(hashBytes(stem(foldWord(word.range.in(phrase)), language)));
    }
    return terms;
}

} // namespace perigist
