#pragma once

#include <cstdint>
#include <span>

namespace perigist {

/// So many of so many.
struct Proportion {
    std::int64_t part = 0;
    std::int64_t whole = 0;

    [[nodiscard]] double share() const {
        return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
    }
};

/// The G statistic (log-likelihood ratio) for two proportions being the same, with Williams's correction for small
/// counts. It is negative if the first is the smaller.
[[nodiscard]] double signedG(Proportion one, Proportion other);

/// The chance of a G this far from 0 if the proportions were the same.
[[nodiscard]] double chanceOf(double signedG);

struct Spread {
    double mean = 0;
    double deviation = 0; ///< Of the sample; 0 for one value.
};

[[nodiscard]] Spread spreadOf(std::span<const double> values);

[[nodiscard]] double studentQuantile(double probability, double degreesOfFreedom);

/// The two-sided p-value, for two or more pairs.
[[nodiscard]] double pairedTTest(std::span<const double> one, std::span<const double> other);

} // namespace perigist
