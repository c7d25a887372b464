#include "classify/published/neighbours.h"

#include <algorithm>

namespace perigist::published {
namespace {

/// Keeps the vote of an identical text finite.
constexpr float leastDistance = 0.001F;
constexpr std::size_t mostShownNeighbours = 3;

} // namespace

std::vector<float> sharesOf(std::span<const Voter> voters, const TermCorpus& corpus) {
    std::vector<float> shares(corpus.classCount);
    for (const Voter& voter : voters) {
        for (const ClassId id : corpus.classes[voter.row]) {
            shares[id] += voter.weight;
        }
    }
    return shares;
}

std::vector<Neighbour> neighboursIn(ClassId id, std::span<const Voter> voters, const TermCorpus& corpus) {
    std::vector<Neighbour> neighbours;
    for (const Voter& voter : voters) {
        if (neighbours.size() < mostShownNeighbours && std::ranges::binary_search(corpus.classes[voter.row], id)) {
            neighbours.push_back({corpus.fingerprints[voter.row], std::min(voter.similarity, 1.0F)});
        }
    }
    return neighbours;
}

SparseVector sharedTermsOf(const SparseVector& query, ClassId id, std::span<const Voter> voters,
                           const TermCorpus& corpus, const std::function<SparseVector(const Bag&)>& vectorOf) {
    SparseVector shared;
    for (const Voter& voter : voters) {
        const float side = std::ranges::binary_search(corpus.classes[voter.row], id) ? voter.weight : -voter.weight;
        for (const auto [term, value] : vectorOf(corpus.bags[voter.row])) {
            const auto found = std::ranges::lower_bound(query, term, {}, &SparseEntry::column);
            if (found != query.end() && found->column == term) {
                shared.push_back({term, side * value * found->value});
            }
        }
    }
    return shared;
}

Neighbours::Neighbours(const TermCorpus& corpus, std::vector<float> termWeights, std::size_t k)
    : corpus_(&corpus), termWeights_(std::move(termWeights)), k_(k), index_(unitVectorsOf(corpus, termWeights_)) {}

std::vector<Voter> Neighbours::votersFor(const Bag& bag, std::optional<std::uint32_t> skipped) const {
    std::vector<Voter> voters;
    float sum = 0;
    for (const auto [row, cosine] : index_.search(unitVectorOf(bag, termWeights_), k_, skipped)) {
        sum += voters.emplace_back(Voter{row, cosine, 1 / (std::max(1 - cosine, 0.0F) + leastDistance)}).weight;
    }
    for (Voter& voter : voters) {
        voter.weight /= sum;
    }
    return voters;
}

SparseVector Neighbours::weigh(const Bag& bag, ClassId id) const {
    const auto vectorOf = [&](const Bag& one) { return unitVectorOf(one, termWeights_); };
    return sharedTermsOf(vectorOf(bag), id, votersFor(bag), *corpus_, vectorOf);
}

} // namespace perigist::published
