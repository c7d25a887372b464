#include "intent/intent.h"

namespace perigist {

std::vector<TextRange> carriersOf(const IntentFinding& finding, std::string_view intent, std::size_t most) {
    std::vector<std::pair<float, TextRange>> sentences;
    for (const IntentMatch& match : finding.matches) {
        if (match.intent == intent) {
            if (sentences.empty() || sentences.back().second != match.sentence) {
                sentences.emplace_back(0, match.sentence);
            }
            sentences.back().first += match.weight;
        }
    }
    std::ranges::stable_sort(sentences, std::greater(), [](const auto& one) { return one.first; });
    std::vector<TextRange> ranges;
    for (const auto& [weight, range] : sentences) {
        if (ranges.size() < most && 2 * weight >= sentences[0].first) {
            ranges.push_back(range);
        }
    }
    std::ranges::sort(ranges, {}, &TextRange::begin);
    return ranges;
}

} // namespace perigist
