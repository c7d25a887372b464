#include "classify/published/arena.h"

#include <oneapi/tbb/parallel_for.h>

#include <cmath>
#include <mutex>

namespace perigist::published {
namespace {

/// The gene of the weight 1.
constexpr float fullGene = UINT8_MAX;
/// The local search seldom finds so many.
constexpr std::size_t mostClimbingSteps = 30;

std::vector<Genome> genomesOf(const std::vector<std::vector<Cluster>>& clusters) {
    std::vector<Genome> genomes;
    for (const std::vector<Cluster>& ofClass : clusters) {
        Genome& genome = genomes.emplace_back();
        for (const Cluster& cluster : ofClass) {
            genome.push_back(static_cast<std::uint8_t>(std::lround(cluster.mean * fullGene)));
        }
    }
    return genomes;
}

/// Each class looks for better weights against the others' present ones, all side by side. Then they are tried in turn,
/// as two that each gain alone can lose together.
void runRound(Arena& arena, const LearningTask& task, const std::function<Genome(ClassId, const Fitness&)>& search) {
    std::vector<Genome> found(task.corpus->classCount);
    tbb::parallel_for(
        ClassId{0}, static_cast<ClassId>(found.size()),
        [&](ClassId id) {
            found[id] = search(id, [&, fitness = arena.fitnessFor(id)](std::span<const Genome> genomes) {
                task.control.throwIfStopped();
                return fitness(genomes);
            });
        },
        tbb::simple_partitioner());
    for (const ClassId id : classIdsBelow(found.size())) {
        arena.offer(id, found[id]);
    }
}

void evolve(Arena& arena, const LearningTask& task) {
    const std::size_t generations = task.options.count("generations");
    // Without exchanges, each class evolves alone against the others' first weights.
    const std::size_t exchange = task.options.has("exchange") ? task.options.count("exchange") : generations;
    std::vector<Population> populations;
    populations.reserve(task.corpus->classCount);
    for (const ClassId id : classIdsBelow(task.corpus->classCount)) {
        populations.emplace_back(arena.genomeOf(id), task.options.count("individuals"),
                                 chainHash(task.options.count("seed"), id));
    }
    std::mutex reporting;
    std::size_t bred = 0;
    for (std::size_t done = 0; done < generations; done += exchange) {
        runRound(arena, task, [&](ClassId id, const Fitness& fitness) {
            for (std::size_t generation = done; generation < std::min(done + exchange, generations); ++generation) {
                populations[id].breed(fitness);
                const std::scoped_lock lock(reporting);
                task.control.report(
                    {.share = static_cast<double>(++bred) / static_cast<double>(generations * populations.size())});
            }
            return populations[id].best();
        });
    }
    runRound(arena, task, [&](ClassId id, const Fitness& fitness) {
        return climbed(arena.genomeOf(id), fitness, mostClimbingSteps);
    });
}

} // namespace

SharedModel learnByEvolution(const LearningTask& task) {
    const TermStatistics statistics(*task.corpus);
    RelevantTerms terms(statistics);
    std::vector<std::vector<Cluster>> clusters = terms.clusters(task.options.count("clusters"));
    if (!task.isTrial) {
        Arena arena(*task.corpus, statistics, clusters, genomesOf(clusters));
        evolve(arena, task);
        for (const ClassId id : classIdsBelow(clusters.size())) {
            for (std::size_t cluster = 0; cluster < clusters[id].size(); ++cluster) {
                clusters[id][cluster].mean = static_cast<float>(arena.genomeOf(id)[cluster]) / fullGene;
            }
        }
    }
    terms.takeWeightsFrom(clusters);
    return terms.model();
}

} // namespace perigist::published
