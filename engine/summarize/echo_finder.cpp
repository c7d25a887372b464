#include "summarize/echo_finder.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace perigist {

EchoFinder::EchoFinder(const DigestMaterial& material, const ConceptCounts& counts)
    : material_(&material), counts_(&counts) {
    lengths_.reserve(material.candidates.size());
    for (std::uint32_t number = 0; number < material.candidates.size(); ++number) {
        float squares = 0;
        for (const TermKey key : material.candidates[number].sentence->terms) {
            Term& term = terms_[key];
            if (term.candidates.empty()) {
                term.squaredWeight = squaredWeightOf(key);
            } else if (term.candidates.back() == number) {
                continue;
            }
            term.candidates.push_back(number);
            squares += term.squaredWeight;
        }
        lengths_.push_back(std::sqrt(squares));
    }
}

std::vector<Echo> EchoFinder::allLike(const RankedSentence& sentence, float least) const {
    std::vector<TermKey> keys = sentence.terms;
    std::ranges::sort(keys);
    keys.erase(std::ranges::unique(keys).begin(), keys.end());
    // Common terms reach most candidates, so keeping a list of those that were reached would save nothing.
    std::vector<float> sums(lengths_.size());
    std::vector<std::uint16_t> shared(lengths_.size());
    float squares = 0;
    for (const TermKey key : keys) {
        const auto found = terms_.find(key);
        if (found == terms_.end()) {
            squares += squaredWeightOf(key);
            continue;
        }
        const float weight = found->second.squaredWeight;
        squares += weight;
        for (const std::uint32_t other : found->second.candidates) {
            sums[other] += weight;
            ++shared[other];
        }
    }
    const float length = std::sqrt(squares);
    std::vector<Echo> echoes;
    for (std::uint32_t other = 0; other < sums.size(); ++other) {
        if (const float lengths = length * lengths_[other]; sums[other] > least * lengths) {
            echoes.push_back({other, shared[other], sums[other] / lengths});
        }
    }
    return echoes;
}

std::vector<Echo> EchoFinder::closestTo(const RankedSentence& sentence, float least) const {
    std::vector<Echo> closest;
    for (const Echo& echo : allLike(sentence, least)) {
        const auto& candidates = material_->candidates;
        if (closest.empty() || candidates[closest.back().candidate].document != candidates[echo.candidate].document) {
            closest.push_back(echo);
        } else if (echo.likeness > closest.back().likeness) {
            closest.back() = echo;
        }
    }
    return closest;
}

float EchoFinder::squaredWeightOf(TermKey key) const {
    // Smoothed, so that a name that one document has does not outweigh all that it shares with others.
    const float weight = std::log(1 + ((counts_->total().documents + 20) / (counts_->of(key).documents + 3)));
    return weight * weight;
}

} // namespace perigist
