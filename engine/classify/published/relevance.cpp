#include "classify/published/relevance.h"

#include "classify/published/linear_model.h"

namespace perigist::published {
namespace {

/// Brings a clear lead to about 2.
constexpr float relevanceScale = 8;

} // namespace

RelevantTerms::RelevantTerms(const TermStatistics& statistics)
    : classes_{static_cast<std::uint32_t>(statistics.termExamples.size()),
               std::vector<SparseVector>(statistics.classSizes.size())} {
    for (std::uint32_t term = 0; term < classes_.columns; ++term) {
        if (const auto [id, weight] = relevanceOf(statistics.classesOf(term), statistics.classSizes); weight > 0) {
            classes_.rows[id].push_back({term, weight});
        }
    }
}

std::vector<std::vector<Cluster>> RelevantTerms::clusters(std::size_t count) const {
    std::vector<std::vector<Cluster>> clusters;
    for (const SparseVector& terms : classes_.rows) {
        std::vector<float> weights(terms.size());
        std::ranges::transform(terms, weights.begin(), &SparseEntry::value);
        clusters.push_back(clustersOf(std::move(weights), count));
    }
    return clusters;
}

void RelevantTerms::takeWeightsFrom(const std::vector<std::vector<Cluster>>& clusters) {
    for (std::size_t id = 0; id < clusters.size(); ++id) {
        for (SparseEntry& term : classes_.rows[id]) {
            term.value = clusters[id][clusterFor(clusters[id], term.value)].mean;
        }
    }
}

SharedModel RelevantTerms::model() const {
    LinearWeights weights{.values = LinearWeights::Values::Presence,
                          .termFactors = std::vector<float>(classes_.columns),
                          .classes = classes_,
                          .intercepts = std::vector<float>(classes_.rows.size()),
                          .scale = relevanceScale};
    for (const SparseVector& terms : classes_.rows) {
        for (const SparseEntry& term : terms) {
            weights.termFactors[term.column] = 1;
        }
    }
    return std::make_shared<LinearModel>(std::move(weights));
}

SharedModel learnRelevance(const LearningTask& task) {
    RelevantTerms terms{TermStatistics(*task.corpus)};
    if (const std::size_t count = task.options.count("clusters"); count > 0) {
        terms.takeWeightsFrom(terms.clusters(count));
    }
    return terms.model();
}

} // namespace perigist::published
