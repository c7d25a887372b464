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
        features.all[index++] = {ngram.key, frequency, ngram.length, ngram.hasContent};
        squares += static_cast<double>(frequency) * frequency;
    }
    features.toShare = squares > 0 ? unitShare / static_cast<float>(std::sqrt(squares)) : 0;
    return features;
}

} // namespace perigist::bayes
