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
        features.all[index++] = {ngram.key, frequency, static_cast<std::uint8_t>(ngram.length)};
        squares += static_cast<double>(frequency) * frequency;
    }
    for (const Word& word : text.words) {
        // In a language without a list of function words, the shortest words stand in for them.
        features.all[word.term].isContentWord |=
            word.isContent() && (text.language != Language::Other || word.bytes() > 3);
    }
    features.toShare = squares > 0 ? unitShare / static_cast<float>(std::sqrt(squares)) : 0;
    return features;
}

} // namespace perigist::bayes
