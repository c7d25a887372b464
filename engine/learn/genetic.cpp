#include "learn/genetic.h"

#include <algorithm>

namespace perigist {
namespace {

constexpr std::size_t geneBits = 8;
/// The first genomes differ from the start by up to this much in each gene.
constexpr int startSpread = 64;
constexpr int tournamentSize = 3;
/// Weak mutation flips a third of a bit a genome.
constexpr std::size_t genomesPerMutation = 3;

void flipBit(Genome& genome, std::size_t bit) {
    genome[bit / geneBits] ^= static_cast<std::uint8_t>(1U << (bit % geneBits));
}

std::size_t fittestOf(const std::vector<float>& ratings) {
    return std::ranges::max_element(ratings) - ratings.begin();
}

} // namespace

Population::Population(const Genome& start, std::size_t size, std::uint64_t seed)
    : random_(seed), genomes_(size, start) {
    for (Genome& genome : std::span(genomes_).subspan(1)) {
        for (std::uint8_t& gene : genome) {
            const int change = static_cast<int>(random_.below((2 * startSpread) + 1)) - startSpread;
            gene = static_cast<std::uint8_t>(std::clamp(gene + change, 0, UINT8_MAX));
        }
    }
}

void Population::breed(const Fitness& fitness) {
    const std::vector<float> ratings = fitness(genomes_);
    const auto parent = [&]() -> const Genome& {
        std::size_t winner = random_.below(genomes_.size());
        for (int round = 1; round < tournamentSize; ++round) {
            const std::size_t other = random_.below(genomes_.size());
            winner = ratings[other] > ratings[winner] ? other : winner;
        }
        return genomes_[winner];
    };
    std::vector<Genome> children{genomes_[fittestOf(ratings)]};
    children.reserve(genomes_.size());
    while (children.size() < genomes_.size()) {
        Genome& child = children.emplace_back(parent());
        const Genome& other = parent();
        std::uint64_t mask = 0;
        for (std::size_t gene = 0; gene < child.size(); ++gene) {
            mask = gene % sizeof mask == 0 ? random_.bits() : mask >> geneBits;
            child[gene] = static_cast<std::uint8_t>((child[gene] & mask) | (other[gene] & ~mask));
        }
        if (!child.empty() && random_.below(genomesPerMutation) == 0) {
            flipBit(child, random_.below(child.size() * geneBits));
        }
    }
    genomes_ = std::move(children);
}

Genome climbed(Genome genome, const Fitness& fitness, std::size_t steps) {
    for (; steps > 0; --steps) {
        std::vector<Genome> neighbours(1 + (genome.size() * geneBits), genome);
        for (std::size_t bit = 0; bit + 1 < neighbours.size(); ++bit) {
            flipBit(neighbours[bit + 1], bit);
        }
        const std::size_t fittest = fittestOf(fitness(neighbours));
        if (fittest == 0) {
            break;
        }
        genome = neighbours[fittest];
    }
    return genome;
}

} // namespace perigist
