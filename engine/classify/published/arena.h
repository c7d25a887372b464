#pragma once

#include "classify/published/relevance.h"
#include "learn/genetic.h"

namespace perigist::published {

/// Rates the cluster weights of one class by how well the examples are then classified. It holds each example's count
/// of terms in each cluster, and so never touches text. A term counts where it would belong without the example's
/// fold; otherwise each rare word would vote for its own example. Leaving out the example alone would betray its class,
/// as a term's weight then falls for its own class's examples and rises for the others'.
class Arena {
public:
    /// `genomes` has each class's weight of each of its clusters.
    Arena(const TermCorpus& corpus, const TermStatistics& statistics, const std::vector<std::vector<Cluster>>& clusters,
          std::vector<Genome> genomes);

    [[nodiscard]] const Genome& genomeOf(ClassId id) const { return genomes_[id]; }
    /// The harmonic mean of macro precision and macro recall, with the other classes' weights as they are now.
    [[nodiscard]] Fitness fitnessFor(ClassId id) const;
    /// It is taken if it is fitter than the present one.
    void offer(ClassId id, const Genome& genome);

private:
    struct InCluster {
        std::uint32_t cluster = 0;
        float terms = 0;
    };

    /// An example that has terms of a class.
    struct Claim {
        std::uint32_t row = 0;
        std::vector<InCluster> counts;
        float score = 0; ///< A whole number.
    };

    struct Lead {
        std::optional<ClassId> id; ///< None if no class scores.
        float score = 0;
    };

    struct Tally {
        float answers = 0;
        float hits = 0;
    };

    class Contest;

    /// Of classes that tie, the first leads.
    [[nodiscard]] Lead leadOf(std::uint32_t row, std::optional<ClassId> without = {}) const;
    void count(std::vector<Tally>& tallies, std::uint32_t row, const Lead& lead, float times) const;
    void rescore(ClassId id);

    const TermCorpus* corpus_;
    std::vector<std::uint32_t> classSizes_;
    std::vector<Genome> genomes_;
    std::vector<std::vector<Claim>> claims_; ///< By class.
    std::vector<std::vector<std::pair<ClassId, std::uint32_t>>>
        claimants_; ///< By example, with the place of the claim.
    std::vector<Tally> tallies_;
};

} // namespace perigist::published
