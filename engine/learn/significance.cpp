#include "learn/significance.h"

#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace perigist {

double signedG(Proportion one, Proportion other) {
    const Proportion both{one.part + other.part, one.whole + other.whole};
    if (one.whole == 0 || other.whole == 0 || both.part == 0 || both.part == both.whole) {
        return 0;
    }
    const auto term = [](std::int64_t seen, std::int64_t whole, double share) {
        return seen == 0 ? 0 : static_cast<double>(seen) * std::log(Proportion{seen, whole}.share() / share);
    };
    double sum = 0;
    for (const auto [part, whole] : {one, other}) {
        sum += term(part, whole, both.share()) + term(whole - part, whole, 1 - both.share());
    }
    const auto imbalance = [](double share) { return (1 / (share * (1 - share))) - 1; };
    const double correction = 1 + (imbalance(both.share()) * imbalance(Proportion{one.whole, both.whole}.share()) /
                                   (6 * static_cast<double>(both.whole)));
    return std::copysign(std::max(2 * sum / correction, 0.0), one.share() - other.share());
}

double chanceOf(double signedG) {
    return std::erfc(std::sqrt(std::abs(signedG) / 2)); // The chi-squared distribution with one degree of freedom.
}

Spread spreadOf(std::span<const double> values) {
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    return {mean, std::sqrt(squares / std::max(count - 1, 1.0))};
}

double studentQuantile(double probability, double degreesOfFreedom) {
    return quantile(boost::math::students_t(degreesOfFreedom), probability);
}

double pairedTTest(std::span<const double> one, std::span<const double> other) {
    std::vector<double> differences(one.size());
    std::ranges::transform(one, other, differences.begin(), std::minus());
    const auto [mean, deviation] = spreadOf(differences);
    if (deviation == 0) {
        return mean == 0 ? 1 : 0;
    }
    const auto count = static_cast<double>(differences.size());
    return 2 * cdf(boost::math::students_t(count - 1), -std::abs(mean) * std::sqrt(count) / deviation);
}

} // namespace perigist
