#pragma once

#include "classify/bayes/sums.h"

#include <bit>
#include <cmath>

namespace perigist::bayes {

/// The formulas that turn sums into log-odds.
class Weighing {
public:
    explicit Weighing(const Totals& totals);

    /// Makes every class equally heavy, so that folder sizes do not decide.
    [[nodiscard]] float massPerShare(ClassId id) const { return massPerShare_[id]; }
    [[nodiscard]] std::size_t classCount() const { return massPerShare_.size(); }

    [[nodiscard]] float idf(std::uint32_t examplesWithFeature) const {
        return 1 + std::log(static_cast<float>(examples_ + 1) / static_cast<float>(examplesWithFeature + 1));
    }

    /// log P(feature | class) - log P(feature | other classes), from its mass in the class and in all classes.
    [[nodiscard]] float logOdds(float inClass, float inAll) const {
        return std::log((inClass + smoothing) / ((std::max(inAll - inClass, 0.0F) * perOtherClass_) + smoothing));
    }

private:
    /// The mass that every class is given of every feature; one word of a page-long example has about 0.03.
    static constexpr float smoothing = 0.01F;

    std::uint32_t examples_;
    float perOtherClass_;
    std::vector<float> massPerShare_;
};

/// The scored n-grams of one block, ready for look-up.
class WeightBlock {
public:
    struct Entry {
        std::uint32_t id = 0; ///< A class that has the feature.
        float gain = 0;       ///< Its log-odds, less those of the classes that do not.
        float mass = 0;
    };

    struct Weights {
        std::uint64_t key = 0;
        std::uint32_t firstEntry = 0;
        std::uint32_t examples = 0;
        float idf = 0;
        float unseenLogOdds = 0; ///< For every class that does not have it.
    };

    WeightBlock(std::string_view part, const Weighing& weighing);

    /// Where the search for a key starts. Keys are sorted and evenly spread, so it ends a step or two later.
    [[nodiscard]] const std::uint32_t* directoryEntry(std::uint64_t key) const { return &directory_[key >> shift_]; }
    [[nodiscard]] const Weights* searchStart(std::uint64_t key) const { return &weights_[*directoryEntry(key)]; }

    /// Null if the key is not there.
    [[nodiscard]] static const Weights* find(const Weights* start, std::uint64_t key) {
        while (start->key < key) {
            ++start;
        }
        return start->key == key ? start : nullptr;
    }

    [[nodiscard]] std::span<const Entry> entriesOf(const Weights* weights) const {
        return {entries_.data() + weights->firstEntry, (weights + 1)->firstEntry - weights->firstEntry};
    }

private:
    std::vector<Weights> weights_; ///< By key, and then one that ends every search.
    std::vector<Entry> entries_;
    std::vector<std::uint32_t> directory_;
    unsigned shift_ = 0;
};

} // namespace perigist::bayes
