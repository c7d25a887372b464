#pragma once

#include "classify/bayes/features.h"
#include "classify/trainer.h"
#include "core/bytes.h"

#include <span>

namespace perigist::bayes {

/// Part 0 is the header. Each block then has two parts. The n-grams of two or more words that only one example has
/// are three quarters of all and are not scored, but they are kept so that the sums stay whole.
inline constexpr std::uint32_t headerPart = 0;

[[nodiscard]] constexpr std::uint32_t scoredPart(std::uint32_t block) {
    return 1 + block;
}

[[nodiscard]] constexpr std::uint32_t rarePart(std::uint32_t block) {
    return 1 + blockCount + block;
}

inline constexpr std::uint32_t partCount = rarePart(blockCount);

[[nodiscard]] constexpr bool isScored(std::uint64_t key, std::uint32_t examples) {
    return examples >= (isWordKey(key) ? 1 : 2);
}

struct ClassSum {
    ClassId id = 0;
    std::uint64_t sum = 0; ///< Of the shares of the class's examples.
};

/// What training saw of one n-gram. A part is a run of these, by key.
struct FeatureSums {
    std::uint64_t key = 0;
    std::uint32_t examples = 0;
    std::vector<ClassSum> classes; ///< Only those that have it.

    void write(ByteWriter& bytes) const {
        bytes.fixed(static_cast<std::uint32_t>(key));
        bytes.fixed(static_cast<std::uint16_t>(key >> 32U));
        bytes.count(examples);
        bytes.count(classes.size());
        for (const ClassSum& one : classes) {
            bytes.count(one.id);
            bytes.count(one.sum);
        }
    }

    void read(ByteReader& bytes) {
        key = bytes.fixed<std::uint32_t>();
        key |= std::uint64_t{bytes.fixed<std::uint16_t>()} << 32U;
        examples = bytes.count<std::uint32_t>();
        classes.resize(bytes.length());
        for (ClassSum& one : classes) {
            one.id = bytes.count<ClassId>();
            one.sum = bytes.count();
        }
    }
};

/// What training saw in all.
struct Totals {
    int ngrams = 0;
    std::uint32_t examples = 0;
    std::vector<std::uint64_t> classSums; ///< Over all n-grams, scored or not.
    bool listed = false; ///< The n-grams are from term lists, and each counts in full. It is not stored.

    void write(ByteWriter& bytes) const {
        bytes.count(ngrams);
        bytes.count(examples);
        bytes.numbers(classSums);
    }

    [[nodiscard]] static Totals read(ByteReader& bytes) {
        return {bytes.count<int>(), bytes.count<std::uint32_t>(), bytes.numbers<std::uint64_t>()};
    }
};

} // namespace perigist::bayes
