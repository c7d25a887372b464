#include "learn/linear_svm.h"

#include "core/hash.h"
#include "platform/platform.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace perigist {
namespace {

using Lanes = LinearSvms::Lanes;
constexpr std::size_t width = LinearSvms::width;

constexpr int mostPasses = 30;
/// The largest step that any example still asks for. A finer one changes no decisions.
constexpr float tolerance = 0.15F;
/// An example this far outside every margin is passed over until the last check.
constexpr float safeDistance = 0.1F;
/// The square of the constant feature that gives the intercept. All vectors share it, so a large one slows the descent.
constexpr float interceptSquare = 0.25F;
constexpr std::size_t prefetchDistance = 32;

PERIGIST_VECTORIZED void addProducts(const SparseVector& vector, const Lanes* weights, Lanes& result) {
    Lanes sum = result;
    for (std::size_t index = 0; index < std::min(prefetchDistance, vector.size()); ++index) {
        __builtin_prefetch(&weights[vector[index].column]);
    }
    for (std::size_t index = 0; index < vector.size(); ++index) {
        __builtin_prefetch(&weights[vector[std::min(index + prefetchDistance, vector.size() - 1)].column]);
        const SparseEntry entry = vector[index];
#pragma omp simd
        for (std::size_t lane = 0; lane < width; ++lane) {
            sum[lane] += entry.value * weights[entry.column][lane];
        }
    }
    result = sum;
}

PERIGIST_VECTORIZED void addMultiples(const SparseVector& vector, const Lanes& factors, Lanes* weights) {
    const Lanes steps = factors;
    for (const SparseEntry entry : vector) {
#pragma omp simd
        for (std::size_t lane = 0; lane < width; ++lane) {
            weights[entry.column][lane] += entry.value * steps[lane];
        }
    }
}

/// The standard library's shuffle differs between implementations.
void shuffle(std::vector<std::uint32_t>& order, Hash seed) {
    for (std::size_t left = order.size(); left > 1; --left) {
        std::swap(order[left - 1], order[chainHash(seed, left) % left]);
    }
}

} // namespace

struct LinearSvms::Example {
    Lanes duals{};
    Lanes signs{}; ///< 1 in its classes, -1 in the others, and 0 in unused lanes.
    float square = interceptSquare;
};

std::vector<LinearSvms::Run> LinearSvms::runsOf(std::size_t classCount) {
    const std::size_t count = (classCount + width - 1) / width;
    std::vector<Run> runs;
    runs.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        const std::size_t first = index * classCount / count;
        runs.push_back({first, ((index + 1) * classCount / count) - first});
    }
    return runs;
}

LinearSvms::LinearSvms(const SvmProblem& problem, Run run, const std::stop_token& stop)
    : weights_(problem.vectors->columns) {
    const auto vectorOf = [&](std::size_t index) -> const SparseVector& {
        return problem.vectors->rows[problem.rows[index]];
    };
    std::vector<Example> examples(problem.rows.size());
    for (std::size_t index = 0; Example& example : examples) {
        std::fill_n(example.signs.begin(), run.count, -1);
        for (const std::size_t id : problem.classes[problem.rows[index]]) {
            if (id >= run.first && id < run.first + run.count) {
                example.signs[id - run.first] = 1;
            }
        }
        for (const SparseEntry& entry : vectorOf(index++)) {
            example.square += entry.value * entry.value;
        }
    }
    const float otherSoftness = 1 / (2 * problem.cost);
    Lanes ownSoftness{};
    for (std::size_t lane = 0; lane < run.count; ++lane) {
        ownSoftness[lane] = otherSoftness / problem.importances[run.first + lane];
    }

    std::vector<std::uint32_t> active;
    for (int pass = 0; pass < mostPasses && !stop.stop_requested(); ++pass) {
        const bool checksAll = active.empty();
        if (checksAll) {
            active.resize(examples.size());
            std::iota(active.begin(), active.end(), 0);
        }
        shuffle(active, pass + 1);
        float worst = 0;
        std::size_t kept = 0;
        for (const std::uint32_t index : active) {
            const float distance = improve(examples[index], vectorOf(index), ownSoftness, otherSoftness);
            worst = std::max(worst, distance);
            active[kept] = index;
            kept += distance >= 0 || pass == 0 ? 1 : 0; // The first pass meets weights that are still far off.
        }
        if (worst < tolerance && checksAll) {
            break;
        }
        active.resize(worst < tolerance ? 0 : kept);
    }
}

Lanes LinearSvms::decide(const SparseVector& vector) const {
    Lanes decisions = intercepts_;
    addProducts(vector, weights_.data(), decisions);
    return decisions;
}

float LinearSvms::improve(Example& example, const SparseVector& vector, const Lanes& ownSoftness, float otherSoftness) {
    const Lanes decisions = decide(vector);
    Lanes steps{};
    float worst = -1;
    for (std::size_t lane = 0; lane < width && example.signs[lane] != 0; ++lane) {
        const float softness = example.signs[lane] > 0 ? ownSoftness[lane] : otherSoftness;
        float& dual = example.duals[lane];
        const float slope = (example.signs[lane] * decisions[lane]) - 1 + (softness * dual);
        if (dual == 0 && slope >= 0) {
            worst = std::max(worst, slope < safeDistance ? 0.0F : -1.0F);
            continue;
        }
        worst = std::max(worst, std::abs(slope));
        const float better = std::max(dual - (slope / (example.square + softness)), 0.0F);
        steps[lane] = (better - dual) * example.signs[lane];
        dual = better;
        intercepts_[lane] += steps[lane] * interceptSquare;
    }
    if (worst > 0) {
        addMultiples(vector, steps, weights_.data());
    }
    return worst;
}

} // namespace perigist
