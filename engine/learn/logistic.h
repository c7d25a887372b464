#pragma once

#include <span>
#include <vector>

namespace perigist {

/// Cases for a yes-or-no model, each with as many features as the model has weights.
struct LogisticCases {
    std::vector<float> features; ///< Case after case.
    std::vector<bool> outcomes;
    std::vector<float> importances;

    void add(std::span<const float> values, bool outcome, float importance = 1) {
        features.insert(features.end(), values.begin(), values.end());
        outcomes.push_back(outcome);
        importances.push_back(importance);
    }
};

/// The probability of yes.
[[nodiscard]] double logisticProbability(std::span<const double> weights, std::span<const float> features);

/// Fits logistic regression by Newton's method. The weights are drawn towards `prior` with the given strength, so a
/// few cases, or none, still give a sensible model. Meant for a handful of features.
[[nodiscard]] std::vector<double> fitLogistic(const LogisticCases& cases, std::span<const double> prior,
                                              double priorStrength);

} // namespace perigist
