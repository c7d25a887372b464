#include "learn/clustering.h"

#include <algorithm>
#include <map>
#include <set>

namespace perigist {

std::vector<Cluster> clustersOf(std::vector<float> values, std::size_t count) {
    struct Members {
        double sum = 0;
        double size = 0;
    };
    std::ranges::sort(values);
    std::map<float, Members> byHighest;
    for (const float value : values) {
        Members& members = byHighest.try_emplace(byHighest.end(), value)->second;
        members = {members.sum + value, members.size + 1};
    }
    const auto meanOf = [](auto cluster) { return cluster->second.sum / cluster->second.size; };
    const auto gapAbove = [&](auto lower) { return std::pair(meanOf(std::next(lower)) - meanOf(lower), lower->first); };
    std::set<std::pair<double, float>> gaps;
    const auto addGapAbove = [&](auto lower) {
        if (lower != byHighest.end() && std::next(lower) != byHighest.end()) {
            gaps.insert(gapAbove(lower));
        }
    };
    for (auto cluster = byHighest.begin(); cluster != byHighest.end(); ++cluster) {
        addGapAbove(cluster);
    }
    while (byHighest.size() > count && !gaps.empty()) {
        const auto lower = byHighest.find(gaps.begin()->second);
        const auto upper = std::next(lower);
        const auto below = lower == byHighest.begin() ? byHighest.end() : std::prev(lower);
        for (const auto changing : {below, lower, upper}) {
            if (changing != byHighest.end() && std::next(changing) != byHighest.end()) {
                gaps.erase(gapAbove(changing));
            }
        }
        upper->second = {upper->second.sum + lower->second.sum, upper->second.size + lower->second.size};
        byHighest.erase(lower);
        addGapAbove(below);
        addGapAbove(upper);
    }
    std::vector<Cluster> clusters;
    for (auto cluster = byHighest.begin(); cluster != byHighest.end(); ++cluster) {
        clusters.push_back({cluster->first, static_cast<float>(meanOf(cluster))});
    }
    return clusters;
}

std::size_t clusterFor(const std::vector<Cluster>& clusters, float value) {
    const auto found = std::ranges::lower_bound(clusters, value, {}, &Cluster::highest);
    return std::min<std::size_t>(found - clusters.begin(), clusters.size() - 1);
}

} // namespace perigist
