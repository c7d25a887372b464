#include "classify/published/arena.h"

#include <oneapi/tbb/parallel_for.h>

#include <algorithm>
#include <map>

namespace perigist::published {
namespace {

constexpr std::uint32_t arenaFolds = 10;
/// Genomes are rated this many at a time, so that their sums stay in registers.
constexpr std::size_t laneCount = 16;
using GenomeLanes = std::array<float, laneCount>;

void addScaled(GenomeLanes& sums, const GenomeLanes& values, float factor) {
#pragma omp simd
    for (std::size_t lane = 0; lane < laneCount; ++lane) {
        sums[lane] += factor * values[lane];
    }
}

bool hasClass(const ClassList& classes, ClassId id) {
    return std::ranges::binary_search(classes, id);
}

/// For each fold: where each term belongs by the examples of the others.
std::vector<std::vector<Relevance>> relevancesWithoutEach(const TermCorpus& corpus,
                                                          const std::vector<std::uint32_t>& folds) {
    std::vector<std::vector<Relevance>> relevances(arenaFolds);
    tbb::parallel_for(std::uint32_t{0}, arenaFolds, [&](std::uint32_t fold) {
        const TermStatistics others(corpus.keeping([&](std::uint32_t row) { return folds[row] != fold; }));
        for (std::uint32_t term = 0; term < corpus.termCount; ++term) {
            relevances[fold].push_back(relevanceOf(others.classesOf(term), others.classSizes));
        }
    });
    return relevances;
}

/// By class and cluster.
std::map<std::pair<ClassId, std::uint32_t>, float> termCountsOf(const Bag& bag,
                                                                const std::vector<Relevance>& relevances,
                                                                const std::vector<std::vector<Cluster>>& clusters) {
    std::map<std::pair<ClassId, std::uint32_t>, float> terms;
    for (const Bag::Entry& entry : bag.entries) {
        if (const auto [id, weight] = relevances[entry.term]; weight > 0 && !clusters[id].empty()) {
            ++terms[{id, static_cast<std::uint32_t>(clusterFor(clusters[id], weight))}];
        }
    }
    return terms;
}

} // namespace

/// One class against the others as they were when it was made.
class Arena::Contest {
public:
    Contest(const Arena& arena, ClassId id) : arena_(&arena), id_(id), without_(arena.tallies_) {
        std::map<ClassId, std::uint32_t> sideOf{{id, 0}};
        sides_.push_back(id);
        for (const Claim& claim : arena.claims_[id]) {
            const Lead rival = arena.leadOf(claim.row, id);
            arena.count(without_, claim.row, arena.leadOf(claim.row), -1);
            arena.count(without_, claim.row, rival, 1);
            const ClassList& truth = arena.corpus_->classes[claim.row];
            Bout bout{.leastScore = rival.score + (rival.id && id < *rival.id ? 0.0F : 1.0F),
                      .ownHit = hasClass(truth, id) ? 1.0F : 0.0F};
            if (rival.id) {
                const auto [side, isNew] = sideOf.try_emplace(*rival.id, sides_.size());
                if (isNew) {
                    sides_.push_back(*rival.id);
                }
                bout.rivalSide = side->second;
                bout.rivalAnswer = 1;
                bout.rivalHit = hasClass(truth, *rival.id) ? 1 : 0;
            }
            bouts_.push_back(bout);
        }
        for (const ClassId other : classIdsBelow(without_.size())) {
            if (!sideOf.contains(other)) {
                others_.add(without_[other], sizeOf(other));
            }
        }
    }

    std::vector<float> operator()(std::span<const Genome> genomes) const {
        std::vector<float> ratings;
        for (std::size_t first = 0; first < genomes.size(); first += laneCount) {
            const std::size_t count = std::min(laneCount, genomes.size() - first);
            std::vector<GenomeLanes> weights(genomes[0].size());
            for (std::size_t lane = 0; lane < count; ++lane) {
                for (std::size_t cluster = 0; cluster < weights.size(); ++cluster) {
                    weights[cluster][lane] = genomes[first + lane][cluster];
                }
            }
            std::copy_n(rate(weights).begin(), count, std::back_inserter(ratings));
        }
        return ratings;
    }

private:
    /// What changes if the class wins an example.
    struct Bout {
        float leastScore = 0;
        float ownHit = 0;
        std::uint32_t rivalSide = 0;
        float rivalAnswer = 0;
        float rivalHit = 0;
    };

    struct RateSums {
        float precision = 0;
        float recall = 0;

        void add(const Tally& tally, float size) {
            precision += tally.hits / std::max(tally.answers, 1.0F);
            recall += tally.hits / size;
        }

        [[nodiscard]] float harmonicMean() const {
            return recall > 0 ? 2 * precision * recall / (precision + recall) : 0;
        }
    };

    [[nodiscard]] float sizeOf(ClassId id) const { return static_cast<float>(std::max(arena_->classSizes_[id], 1U)); }

    [[nodiscard]] GenomeLanes rate(const std::vector<GenomeLanes>& weights) const {
        std::vector<GenomeLanes> answers(sides_.size());
        std::vector<GenomeLanes> hits(sides_.size());
        for (std::size_t index = 0; const Claim& claim : arena_->claims_[id_]) {
            const Bout& bout = bouts_[index++];
            GenomeLanes wins{};
            for (const auto [cluster, terms] : claim.counts) {
                addScaled(wins, weights[cluster], terms);
            }
#pragma omp simd
            for (std::size_t lane = 0; lane < laneCount; ++lane) {
                wins[lane] = wins[lane] >= bout.leastScore ? 1.0F : 0.0F;
            }
            addScaled(answers[0], wins, 1);
            addScaled(hits[0], wins, bout.ownHit);
            addScaled(answers[bout.rivalSide], wins, -bout.rivalAnswer);
            addScaled(hits[bout.rivalSide], wins, -bout.rivalHit);
        }
        GenomeLanes ratings{};
        for (std::size_t lane = 0; lane < laneCount; ++lane) {
            RateSums sums = others_;
            for (std::size_t side = 0; side < sides_.size(); ++side) {
                const Tally& before = without_[sides_[side]];
                sums.add({before.answers + answers[side][lane], before.hits + hits[side][lane]}, sizeOf(sides_[side]));
            }
            ratings[lane] = sums.harmonicMean() / static_cast<float>(without_.size());
        }
        return ratings;
    }

    const Arena* arena_;
    ClassId id_;
    std::vector<Tally> without_; ///< If the class won no example.
    std::vector<ClassId> sides_; ///< The class, and then those that it can take an example from.
    std::vector<Bout> bouts_;    ///< By claim.
    RateSums others_;            ///< Of the classes that are on no side.
};

Arena::Arena(const TermCorpus& corpus, const TermStatistics& statistics,
             const std::vector<std::vector<Cluster>>& clusters, std::vector<Genome> genomes)
    : corpus_(&corpus), classSizes_(statistics.classSizes), genomes_(std::move(genomes)), claims_(corpus.classCount),
      claimants_(corpus.size()), tallies_(corpus.classCount) {
    const std::vector<std::uint32_t> folds = corpus.folds(arenaFolds);
    const std::vector<std::vector<Relevance>> relevances = relevancesWithoutEach(corpus, folds);
    for (std::uint32_t row = 0; row < corpus.size(); ++row) {
        for (const auto& [place, terms] : termCountsOf(corpus.bags[row], relevances[folds[row]], clusters)) {
            std::vector<Claim>& claims = claims_[place.first];
            if (claims.empty() || claims.back().row != row) {
                claimants_[row].emplace_back(place.first, claims.size());
                claims.push_back({row});
            }
            claims.back().counts.push_back({place.second, terms});
        }
    }
    for (const ClassId id : classIdsBelow(corpus.classCount)) {
        rescore(id);
    }
}

Fitness Arena::fitnessFor(ClassId id) const {
    return Contest(*this, id);
}

void Arena::offer(ClassId id, const Genome& genome) {
    if (const std::vector<float> ratings = fitnessFor(id)(std::array{genomes_[id], genome}); ratings[1] > ratings[0]) {
        genomes_[id] = genome;
        rescore(id);
    }
}

Arena::Lead Arena::leadOf(std::uint32_t row, std::optional<ClassId> without) const {
    Lead lead;
    for (const auto& [id, place] : claimants_[row]) {
        if (const float score = claims_[id][place].score; score > lead.score && id != without) {
            lead = {id, score};
        }
    }
    return lead;
}

void Arena::count(std::vector<Tally>& tallies, std::uint32_t row, const Lead& lead, float times) const {
    if (lead.id) {
        tallies[*lead.id].answers += times;
        tallies[*lead.id].hits += hasClass(corpus_->classes[row], *lead.id) ? times : 0;
    }
}

void Arena::rescore(ClassId id) {
    for (Claim& claim : claims_[id]) {
        count(tallies_, claim.row, leadOf(claim.row), -1);
        claim.score = 0;
        for (const auto [cluster, terms] : claim.counts) {
            claim.score += terms * static_cast<float>(genomes_[id][cluster]);
        }
        count(tallies_, claim.row, leadOf(claim.row), 1);
    }
}

} // namespace perigist::published
