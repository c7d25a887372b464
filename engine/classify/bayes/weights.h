#pragma once

#include "classify/bayes/sums.h"

#include <bit>
#include <cmath>

namespace perigist::bayes {

[[nodiscard]] inline float inverseFrequency(std::uint32_t examples, std::uint32_t withFeature) {
    return 1 + std::log(static_cast<float>(examples + 1) / static_cast<float>(withFeature + 1));
}

/// The formulas that turn sums into log-odds.
class Weighing {
public:
    explicit Weighing(const Totals& totals);

    /// Makes every class equally heavy, so that folder sizes do not decide.
    [[nodiscard]] float massPerShare(ClassId id) const { return massPerShare_[id]; }
    [[nodiscard]] std::size_t classCount() const { return massPerShare_.size(); }

    [[nodiscard]] float idf(std::uint32_t examplesWithFeature) const {
        return inverseFrequency(examples_, examplesWithFeature);
    }

    /// Classes of about the same size have the same level, and so the same log-odds for a feature that they lack.
    [[nodiscard]] std::size_t levelCount() const { return smoothings_.size(); }
    [[nodiscard]] std::uint16_t levelOf(ClassId id) const { return levels_[id]; }

    /// log P(feature | class) - log P(feature | other classes), from its mass in the class and in all classes.
    [[nodiscard]] float logOdds(std::size_t level, float inClass, float inAll) const {
        const float smoothing = smoothings_[level];
        return std::log((inClass + smoothing) / ((std::max(inAll - inClass, 0.0F) * perOtherClass_) + smoothing));
    }

private:
    std::uint32_t examples_;
    float perOtherClass_;
    std::vector<float> massPerShare_;
    std::vector<std::uint16_t> levels_;
    std::vector<float> smoothings_;
};

/// The scored n-grams of one block, ready for look-up.
class WeightBlock {
public:
    struct Entry {
        ClassId id = 0; ///< A class that has the feature.
        std::uint16_t level = 0;
        float logOdds = 0;
        float mass = 0;
    };

    struct Weights {
        std::uint64_t key = 0;
        std::uint32_t firstEntry = 0;
        std::uint32_t examples = 0;
        float idf = 0;
        std::uint32_t firstValue = 0;
    };

    WeightBlock(std::string_view part, const Weighing& weighing);

    /// Where the search for a key starts.
    [[nodiscard]] const std::uint32_t* slotOf(std::uint64_t key) const { return &slots_[key >> shift_]; }
    /// The first from that slot on that may have the key, without reading it. Null if there is none.
    [[nodiscard]] const Weights* candidateFor(std::uint64_t key) const {
        const std::uint32_t* slot = slotOf(key);
        while (*slot != emptySlot && (*slot & tagMask) != (key & tagMask)) {
            ++slot;
        }
        return *slot == emptySlot ? nullptr : &weights_[*slot >> tagBits];
    }
    /// Null if the key is not there.
    [[nodiscard]] static const Weights* find(const Weights* candidate, std::uint64_t key) {
        while (candidate->key < key) {
            ++candidate;
        }
        return candidate->key == key ? candidate : nullptr;
    }
    [[nodiscard]] std::span<const Entry> entriesOf(const Weights* weights) const {
        return {entries_.data() + weights->firstEntry, (weights + 1)->firstEntry - weights->firstEntry};
    }

    /// A feature that many classes have is quicker to add up from one row of log-odds for all classes.
    [[nodiscard]] bool hasRow(const Weights* weights) const { return needsRow(entriesOf(weights).size()); }
    /// That row; or else, by level, the log-odds in the classes that do not have the feature.
    [[nodiscard]] std::span<const float> valuesOf(const Weights* weights) const {
        return {values_.data() + weights->firstValue, (weights + 1)->firstValue - weights->firstValue};
    }

private:
    static constexpr unsigned tagBits = 10;
    static constexpr std::uint32_t tagMask = (1U << tagBits) - 1;
    static constexpr std::uint32_t emptySlot = ~0U;

    void fillSlots();
    [[nodiscard]] bool needsRow(std::size_t entries) const { return entries >= 3 && 8 * entries >= classCount_; }

    std::size_t classCount_;
    std::vector<float> values_;
    std::vector<Weights> weights_; ///< By key, and then one that ends every search.
    std::vector<Entry> entries_;
    /// In the order of the keys: the number of one, and its lowest bits, which turn most unknown keys away.
    std::vector<std::uint32_t> slots_;
    unsigned shift_ = 0;
};

} // namespace perigist::bayes
