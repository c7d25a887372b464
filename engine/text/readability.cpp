#include "text/readability.h"

#include "text/unicode.h"

#include <cmath>

namespace perigist {

Readability readabilityOf(const AnalyzedText& text) {
    constexpr double wordsPerSecond = 4; // Adults read about 240 a minute.
    constexpr std::size_t longestShortWord = 6;
    double words = 0;
    double longWords = 0;
    double unspaced = 0;
    double sentences = 0;
    for (const Sentence& sentence : text.sentences) {
        if (sentence.kind != BlockKind::Paragraph || sentence.wordCount() == 0) {
            continue;
        }
        ++sentences;
        for (const Word& word : text.wordsOf(sentence)) {
            ++words;
            unspaced += word.is(Unspaced) ? 1 : 0;
            const bool isLong = word.bytes() > longestShortWord && !word.is(Numeric) &&
                                countCharacters(word.range.in(text.text)) > longestShortWord;
            longWords += isLong ? 1 : 0;
        }
    }
    Readability readability{
        static_cast<std::int64_t>(std::ceil(static_cast<double>(text.words.size()) / wordsPerSecond))};
    if (words > 2 * unspaced) {
        readability.lix = static_cast<int>(std::lround((words / sentences) + (100 * longWords / words)));
    }
    return readability;
}

} // namespace perigist
