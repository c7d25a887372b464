#include "classify/class_census.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace perigist {
namespace {

/// A pair that was never seen is unlikely, not impossible.
constexpr float leastChance = 0.001F;

std::uint32_t pairOf(ClassId one, ClassId other) {
    return (std::uint32_t{std::min(one, other)} << 16U) | std::max(one, other);
}

} // namespace

ClassCensus::ClassCensus(const TrainingSet& set)
    : names_(set.classNames), sizes_(set.classSizes()),
      total_(static_cast<float>(std::reduce(sizes_.begin(), sizes_.end()))) {
    std::size_t examples = 0;
    std::size_t withSeveral = 0;
    std::map<std::uint32_t, std::uint32_t> pairs;
    for (const auto& [fingerprint, classes] : set.examples) {
        examples += classes.empty() ? 0 : 1;
        withSeveral += classes.size() > 1 ? 1 : 0;
        for (std::size_t second = 1; second < classes.size(); ++second) {
            for (std::size_t first = 0; first < second; ++first) {
                ++pairs[pairOf(classes[first], classes[second])];
            }
        }
    }
    if (usuallyHaveSeveral(withSeveral, examples)) {
        for (const auto& [pair, size] : pairs) {
            pairs_.push_back(pair);
            pairSizes_.push_back(size);
        }
    }
}

ClassCensus::ClassCensus(ByteReader& bytes)
    : names_(bytes.texts()), sizes_(bytes.numbers<std::uint32_t>()), total_(bytes.fixed<float>()),
      pairs_(bytes.numbers<std::uint32_t>()), pairSizes_(bytes.numbers<std::uint32_t>()) {
    if (names_.empty() || sizes_.size() != names_.size() || pairSizes_.size() != pairs_.size()) {
        throw Error(Fault::DamagedData);
    }
}

void ClassCensus::write(ByteWriter& bytes) const {
    bytes.texts(names_);
    bytes.numbers(sizes_);
    bytes.fixed(total_);
    bytes.numbers(pairs_);
    bytes.numbers(pairSizes_);
}

float ClassCensus::logSize(ClassId id) const {
    return std::log(static_cast<float>(std::max(sizes_[id], 1U) * sizes_.size()) / total_);
}

float ClassCensus::logChanceWith(ClassId given, ClassId other) const {
    const auto found = std::ranges::lower_bound(pairs_, pairOf(given, other));
    const bool seen = found != pairs_.end() && *found == pairOf(given, other);
    const float together = seen ? static_cast<float>(pairSizes_[found - pairs_.begin()]) : 0;
    const float usual = static_cast<float>(sizes_[other]) / total_;
    return std::log(std::max((together + usual) / static_cast<float>(sizes_[given] + 1), leastChance));
}

} // namespace perigist
