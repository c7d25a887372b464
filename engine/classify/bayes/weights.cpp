#include "classify/bayes/weights.h"

#include <numeric>

namespace perigist::bayes {
namespace {

/// The mass that a class of the mean size is given of every feature; one word of a page-long example has about 0.03.
constexpr float usualSmoothing = 0.01F;

/// The smoothing is scaled with the class, in powers of two. That a small class lacks a word says little, and it would
/// otherwise lose every text to the large ones, which have seen more words.
float smoothingAt(double scale) {
    constexpr double mostDoublings = 8;
    return std::ldexp(usualSmoothing,
                      static_cast<int>(std::lround(std::clamp(std::log2(scale), -mostDoublings, mostDoublings))));
}

} // namespace

Weighing::Weighing(const Totals& totals)
    : examples_(totals.examples),
      perOtherClass_(1 / static_cast<float>(std::max<std::size_t>(totals.classSums.size(), 2) - 1)) {
    const std::vector<std::uint64_t>& sums = totals.classSums;
    const double mean = static_cast<double>(std::reduce(sums.begin(), sums.end())) / static_cast<double>(sums.size());
    for (const std::uint64_t sum : sums) {
        massPerShare_.push_back(sum == 0 ? 0 : static_cast<float>(mean / static_cast<double>(sum) / unitShare));
        const float smoothing = smoothingAt(sum == 0 ? 1 : mean / static_cast<double>(sum));
        levels_.push_back(static_cast<std::uint16_t>(std::ranges::find(smoothings_, smoothing) - smoothings_.begin()));
        if (levels_.back() == smoothings_.size()) {
            smoothings_.push_back(smoothing);
        }
    }
}

WeightBlock::WeightBlock(std::string_view part, const Weighing& weighing) : classCount_(weighing.classCount()) {
    constexpr std::size_t bytesPerFeature = 16; // About; only to reserve room.
    weights_.reserve(part.size() / bytesPerFeature);
    entries_.reserve(3 * weights_.capacity());
    std::vector<float> unseen(weighing.levelCount());
    FeatureSums sums;
    for (ByteReader bytes(part); !bytes.atEnd();) {
        sums.read(bytes);
        const std::size_t first = entries_.size();
        float inAll = 0;
        for (const ClassSum& one : sums.classes) {
            if (one.id >= weighing.classCount()) {
                throw Error(Fault::DamagedData);
            }
            entries_.push_back({.id = one.id,
                                .level = weighing.levelOf(one.id),
                                .mass = static_cast<float>(one.sum) * weighing.massPerShare(one.id)});
            inAll += entries_.back().mass;
        }
        weights_.push_back({sums.key, static_cast<std::uint32_t>(first), sums.examples, weighing.idf(sums.examples),
                            static_cast<std::uint32_t>(values_.size())});
        for (std::size_t level = 0; level < unseen.size(); ++level) {
            unseen[level] = weighing.logOdds(level, 0, inAll);
        }
        const std::span<Entry> entries = std::span(entries_).subspan(first);
        for (Entry& entry : entries) {
            entry.logOdds = weighing.logOdds(entry.level, entry.mass, inAll);
        }
        if (!needsRow(entries.size())) {
            values_.insert(values_.end(), unseen.begin(), unseen.end());
            continue;
        }
        for (const ClassId id : classIdsBelow(classCount_)) {
            values_.push_back(unseen[weighing.levelOf(id)]);
        }
        for (const Entry& entry : entries) {
            values_[weights_.back().firstValue + entry.id] = entry.logOdds;
        }
    }
    weights_.push_back({.key = ~std::uint64_t{0},
                        .firstEntry = static_cast<std::uint32_t>(entries_.size()),
                        .firstValue = static_cast<std::uint32_t>(values_.size())});
    values_.shrink_to_fit();

    entries_.shrink_to_fit();
    weights_.shrink_to_fit();
    fillSlots();
}

void WeightBlock::fillSlots() {
    const std::size_t starts = std::bit_ceil(weights_.size() + (weights_.size() / 2));
    shift_ = keyBits - static_cast<unsigned>(std::countr_zero(starts));
    slots_.reserve(starts + 16);
    for (std::uint32_t number = 0; number + 1 < weights_.size(); ++number) {
        const std::uint64_t key = weights_[number].key;
        slots_.resize(std::max<std::size_t>(slots_.size(), key >> shift_), emptySlot);
        slots_.push_back((number << tagBits) | static_cast<std::uint32_t>(key & tagMask));
    }
    slots_.resize(std::max(slots_.size(), starts) + 1, emptySlot);
}

} // namespace perigist::bayes
