#include "summarize/echo_finder.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace perigist {

EchoFinder::EchoFinder(const DigestMaterial& material, const ConceptCounts& counts)
    : material_(&material), counts_(&counts), sums_(material.candidates.size()) {
    lengths_.reserve(sums_.size());
    for (std::uint32_t number = 0; number < sums_.size(); ++number) {
        float squares = 0;
        for (const TermKey key : material.candidates[number].sentence->terms) {
            if (Term& term = termOf(key); term.candidates.empty() || term.candidates.back() != number) {
                term.candidates.push_back(number);
                squares += term.squaredWeight;
            }
        }
        lengths_.push_back(std::sqrt(squares));
    }
}

std::vector<Echo> EchoFinder::allLike(const RankedSentence& sentence, float least) {
    std::vector<TermKey> keys = sentence.terms;
    std::ranges::sort(keys);
    keys.erase(std::ranges::unique(keys).begin(), keys.end());
    std::vector<std::uint32_t> touched;
    float squares = 0;
    for (const TermKey key : keys) {
        const Term& term = termOf(key);
        squares += term.squaredWeight;
        for (const std::uint32_t other : term.candidates) {
            if (sums_[other].sharedTerms++ == 0) {
                touched.push_back(other);
            }
            sums_[other].likeness += term.squaredWeight;
        }
    }
    const float length = std::sqrt(squares);
    std::vector<Echo> echoes;
    for (const std::uint32_t other : touched) {
        const Echo sum = std::exchange(sums_[other], {});
        if (const float lengths = length * lengths_[other]; sum.likeness > least * lengths) {
            echoes.push_back({other, sum.sharedTerms, sum.likeness / lengths});
        }
    }
    std::ranges::sort(echoes, {}, &Echo::candidate);
    return echoes;
}

std::vector<Echo> EchoFinder::closestTo(const RankedSentence& sentence, float least) {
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

EchoFinder::Term& EchoFinder::termOf(TermKey key) {
    Term& term = terms_[key];
    if (term.squaredWeight == 0) {
        // Smoothed, so that a name that one document has does not outweigh all that it shares with others.
        const float weight = std::log(1 + ((counts_->total().documents + 20) / (counts_->of(key).documents + 3)));
        term.squaredWeight = weight * weight;
    }
    return term;
}

} // namespace perigist
