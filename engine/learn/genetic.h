#pragma once

#include "learn/random.h"

#include <functional>
#include <span>

namespace perigist {

/// Numbers of eight bits each.
using Genome = std::vector<std::uint8_t>;

/// Rates many genomes at once, which lets it use vector instructions across them. Higher is better.
using Fitness = std::function<std::vector<float>(std::span<const Genome>)>;

/// A genetic algorithm with tournaments of three, uniform crossover and weak mutation. The best genome always survives.
class Population {
public:
    /// Holds `start`, and variants of it.
    Population(const Genome& start, std::size_t size, std::uint64_t seed);

    /// One generation.
    void breed(const Fitness& fitness);
    /// Of the last generation that was rated.
    [[nodiscard]] const Genome& best() const { return genomes_[0]; }

private:
    Random random_;
    std::vector<Genome> genomes_;
};

/// Local search: flips the bit that gains most, until none gains or `steps` are made.
[[nodiscard]] Genome climbed(Genome genome, const Fitness& fitness, std::size_t steps);

} // namespace perigist
