#include "classify/bayes/features.h"

#include "text/ngrams.h"

#include <cmath>

namespace perigist::bayes {

Features featuresOf(const AnalyzedText& text, int ngrams) {
    const std::vector<Ngram> counted = countNgrams(text, ngrams);
    Features features{.all = std::vector<Feature>(counted.size())};
    double squares = 0;
    for (std::size_t index = 0; const Ngram& ngram : counted) {
        const float frequency = ngram.count == 1 ? 1 : 1 + std::log(static_cast<float>(ngram.count));
        const std::uint64_t key = ngram.key >> (64 - keyBits);
        features.all[index++] = {.key = ngram.length == 1 ? key | 1U : key & ~std::uint64_t{1},
                                 .frequency = frequency,
                                 .block = static_cast<std::uint16_t>(ngram.key % blockCount),
                                 .length = static_cast<std::uint8_t>(ngram.length)};
        squares += static_cast<double>(frequency) * frequency;
    }
    for (const Word& word : text.words) {
        features.all[word.term].isContentWord |= word.isContent();
    }
    features.toShare = squares > 0 ? unitShare / static_cast<float>(std::sqrt(squares)) : 0;
    return features;
}

} // namespace perigist::bayes
