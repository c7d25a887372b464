#pragma once

#include <cstddef>
#include <vector>

namespace perigist {

struct Cluster {
    float highest = 0;
    float mean = 0;
};

/// Average-linkage agglomerative clustering of numbers, down to at most `count` clusters, lowest first. On a line only
/// neighbours merge, and their linkage is the distance of their means, so this takes O(n log n).
[[nodiscard]] std::vector<Cluster> clustersOf(std::vector<float> values, std::size_t count);

/// The cluster that has a value, or else the next higher one, or else the last. There must be one.
[[nodiscard]] std::size_t clusterFor(const std::vector<Cluster>& clusters, float value);

} // namespace perigist
