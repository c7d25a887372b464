#include "learn/logistic.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace perigist {
namespace {

constexpr int mostSteps = 40;
constexpr int mostHalvings = 20;
constexpr double settledGain = 1e-4;

using Vector = std::vector<double>;

double logit(std::span<const double> weights, std::span<const float> features) {
    return std::inner_product(weights.begin(), weights.end(), features.begin(), 0.0);
}

/// Solves matrix * x = right by elimination. The matrix is positive definite, so no pivoting is needed.
Vector solve(std::vector<Vector> matrix, Vector right) {
    const std::size_t size = right.size();
    for (std::size_t pivot = 0; pivot < size; ++pivot) {
        for (std::size_t row = 0; row < size; ++row) {
            const double factor = row == pivot ? 0 : matrix[row][pivot] / matrix[pivot][pivot];
            for (std::size_t column = pivot; column < size; ++column) {
                matrix[row][column] -= factor * matrix[pivot][column];
            }
            right[row] -= factor * right[pivot];
        }
    }
    for (std::size_t row = 0; row < size; ++row) {
        right[row] /= matrix[row][row];
    }
    return right;
}

struct Objective {
    const LogisticCases& cases;
    std::span<const double> prior;
    double strength;

    [[nodiscard]] std::span<const float> features(std::size_t index) const {
        return std::span(cases.features).subspan(index * prior.size(), prior.size());
    }

    [[nodiscard]] double loss(const Vector& weights) const {
        double sum = 0;
        for (std::size_t index = 0; index < weights.size(); ++index) {
            sum += strength / 2 * (weights[index] - prior[index]) * (weights[index] - prior[index]);
        }
        for (std::size_t index = 0; index < cases.outcomes.size(); ++index) {
            const double against = logit(weights, features(index)) * (cases.outcomes[index] ? -1 : 1);
            sum += cases.importances[index] * (std::max(against, 0.0) + std::log1p(std::exp(-std::abs(against))));
        }
        return sum;
    }

    [[nodiscard]] Vector newtonStep(const Vector& weights) const {
        const std::size_t size = weights.size();
        Vector gradient(size);
        std::vector<Vector> curvature(size, Vector(size));
        for (std::size_t row = 0; row < size; ++row) {
            gradient[row] = strength * (weights[row] - prior[row]);
            curvature[row][row] = strength;
        }
        for (std::size_t index = 0; index < cases.outcomes.size(); ++index) {
            const std::span<const float> x = features(index);
            const double probability = logisticProbability(weights, x);
            const double error = cases.importances[index] * (probability - (cases.outcomes[index] ? 1 : 0));
            const double spread = cases.importances[index] * probability * (1 - probability);
            for (std::size_t row = 0; row < size; ++row) {
                gradient[row] += error * x[row];
                for (std::size_t column = 0; column < size; ++column) {
                    curvature[row][column] += spread * x[row] * x[column];
                }
            }
        }
        return solve(std::move(curvature), std::move(gradient));
    }
};

} // namespace

double logisticProbability(std::span<const double> weights, std::span<const float> features) {
    return 1 / (1 + std::exp(-logit(weights, features)));
}

std::vector<double> fitLogistic(const LogisticCases& cases, std::span<const double> prior, double priorStrength) {
    const Objective objective{cases, prior, priorStrength};
    Vector weights(prior.begin(), prior.end());
    double loss = objective.loss(weights);
    for (int step = 0; step < mostSteps; ++step) {
        const Vector change = objective.newtonStep(weights);
        const double before = loss;
        // A full step can overshoot far from the optimum, so it is halved until it helps.
        for (int halvings = 0; halvings < mostHalvings; ++halvings) {
            Vector tried = weights;
            for (std::size_t index = 0; index < tried.size(); ++index) {
                tried[index] -= std::ldexp(change[index], -halvings);
            }
            if (const double triedLoss = objective.loss(tried); triedLoss < loss) {
                weights = std::move(tried);
                loss = triedLoss;
                break;
            }
        }
        if (before - loss < settledGain * before) {
            break;
        }
    }
    return weights;
}

} // namespace perigist
