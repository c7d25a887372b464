#include "classify/published/linear_model.h"

#include "classify/published/term_weights.h"

#include <algorithm>
#include <cmath>

namespace perigist::published {

SparseVector LinearModel::valuesOf(const Bag& bag) const {
    if (weights_.values == LinearWeights::Values::UnitVector) {
        return unitVectorOf(bag, weights_.termFactors);
    }
    SparseVector values;
    for (const auto [term, count] : bag.entries) {
        if (weights_.termFactors[term] > 0) {
            values.push_back({term, weights_.values == LinearWeights::Values::Counts ? static_cast<float>(count) : 1});
        }
    }
    return values;
}

std::vector<float> LinearModel::sumsOf(const SparseVector& values) const {
    std::vector<float> sums = index_.productsWith(values);
    const bool hasBases = !weights_.classBases.empty();
    float total = 0;
    float ofTermBases = 0;
    for (const auto [term, value] : values) {
        total += value;
        ofTermBases += hasBases ? value * weights_.termBases[term] : 0;
    }
    for (std::size_t id = 0; id < sums.size(); ++id) {
        sums[id] += weights_.intercepts[id] + (hasBases ? ofTermBases + (total * weights_.classBases[id]) : 0);
    }
    return sums;
}

float LinearModel::scaleOf(const SparseVector& values) const {
    float squares = 0;
    for (const SparseEntry& entry : values) {
        squares += entry.value * entry.value;
    }
    return weights_.scale / std::max(std::sqrt(squares), 1.0F);
}

std::vector<float> LinearModel::score(const Bag& bag) const {
    const SparseVector values = valuesOf(bag);
    std::vector<float> scores = sumsOf(values);
    std::ranges::for_each(scores, [scale = scaleOf(values)](float& score) { score *= scale; });
    return scores;
}

SparseVector LinearModel::weigh(const Bag& bag, ClassId id) const {
    SparseVector values = valuesOf(bag);
    const float scale = scaleOf(values);
    const SparseVector& ofClass = weights_.classes.rows.at(id);
    for (auto& [term, value] : values) {
        const auto found = std::ranges::lower_bound(ofClass, term, {}, &SparseEntry::column);
        const float base = weights_.classBases.empty() ? 0 : weights_.termBases[term] + weights_.classBases[id];
        value *= scale * (base + (found != ofClass.end() && found->column == term ? found->value : 0));
    }
    return values;
}

void LinearModel::write(ByteWriter& bytes) const {
    bytes.fixed(weights_.values);
    bytes.numbers(weights_.termFactors);
    bytes.numbers(weights_.intercepts);
    bytes.numbers(weights_.termBases);
    bytes.numbers(weights_.classBases);
    bytes.fixed(weights_.scale);
    for (const SparseVector& row : weights_.classes.rows) {
        bytes.count(row.size());
        for (std::uint32_t before = 0; const auto [term, weight] : row) {
            bytes.count(term - std::exchange(before, term));
            bytes.fixed(weight);
        }
    }
}

SharedModel readLinear(ByteReader& bytes) {
    LinearWeights weights{.values = bytes.fixed<LinearWeights::Values>(),
                          .termFactors = bytes.numbers<float>(),
                          .intercepts = bytes.numbers<float>(),
                          .termBases = bytes.numbers<float>(),
                          .classBases = bytes.numbers<float>(),
                          .scale = bytes.fixed<float>()};
    if (!weights.classBases.empty() && (weights.classBases.size() != weights.intercepts.size() ||
                                        weights.termBases.size() != weights.termFactors.size())) {
        throw Error(Fault::DamagedData);
    }
    weights.classes.columns = static_cast<std::uint32_t>(weights.termFactors.size());
    while (weights.classes.rows.size() < weights.intercepts.size()) {
        for (std::uint32_t term = 0; SparseEntry& entry : weights.classes.rows.emplace_back(bytes.length())) {
            term += readIndex(bytes, weights.classes.columns - term);
            entry = {term, bytes.fixed<float>()};
        }
    }
    return std::make_shared<LinearModel>(std::move(weights));
}

} // namespace perigist::published
