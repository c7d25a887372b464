#include "text/near_duplicates.h"

#include "text/likeness.h"

#include <absl/container/flat_hash_map.h>

#include <numeric>

namespace perigist {
namespace {

/// A reply that quotes most of a mail, or a story with a new paragraph.
constexpr double leastLikeness = 0.6;
/// Of the unlike texts that share a token by chance, only so many are compared with.
constexpr std::size_t mostPerToken = 8;

} // namespace

Sketch sketchOf(const AnalyzedText& text) {
    return {shinglesOf(text), likenessTokens(text)};
}

std::vector<std::uint32_t> groupNearDuplicates(std::span<const Sketch> sketches) {
    std::vector<std::uint32_t> groups(sketches.size());
    std::iota(groups.begin(), groups.end(), 0);
    const auto firstOf = [&](std::uint32_t index) {
        while (groups[index] != index) {
            index = groups[index] = groups[groups[index]];
        }
        return index;
    };
    absl::flat_hash_map<std::string, std::vector<std::uint32_t>> withToken;
    for (std::uint32_t index = 0; index < sketches.size(); ++index) {
        for (const std::string& token : sketches[index].tokens) {
            std::vector<std::uint32_t>& others = withToken[token];
            bool joined = false;
            for (const std::uint32_t other : others) {
                const std::uint32_t own = firstOf(index);
                const std::uint32_t theirs = firstOf(other);
                if (own == theirs || likeness(sketches[index].shingles, sketches[other].shingles) >= leastLikeness) {
                    groups[std::max(own, theirs)] = std::min(own, theirs);
                    joined = true;
                }
            }
            if (!joined && others.size() < mostPerToken) {
                others.push_back(index);
            }
        }
    }
    for (std::uint32_t index = 0; index < groups.size(); ++index) {
        groups[index] = firstOf(index);
    }
    return groups;
}

} // namespace perigist
