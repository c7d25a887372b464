#pragma once

// How `best` is stored: the parts of naive Bayes, then a header, then a block of SVM weights a part.

#include "classify/bayes/sums.h"
#include "classify/best/recipe.h"
#include "classify/best/terms.h"

namespace perigist::best {

inline constexpr std::uint32_t headerPart = bayes::partCount;

[[nodiscard]] constexpr std::uint32_t weightPart(std::uint32_t block) {
    return headerPart + 1 + block;
}

struct Header {
    Recipe recipe;
    std::vector<float> intercepts; ///< By class.

    [[nodiscard]] std::string pack() const {
        ByteWriter bytes;
        bytes.fixed(recipe.characterShare);
        bytes.fixed(recipe.cost);
        bytes.fixed(recipe.bayesWeight);
        bytes.numbers(intercepts);
        return bytes.take();
    }

    [[nodiscard]] static Header unpack(std::string_view packed) {
        ByteReader bytes(packed);
        return {{bytes.fixed<float>(), bytes.fixed<float>(), bytes.fixed<float>()}, bytes.numbers<float>()};
    }
};

/// A weight is stored in 1,024ths.
inline constexpr float weightSteps = 1024;

/// The terms of one block, each with its weights in the classes where they are not about 0.
struct WeightBlock {
    std::vector<TermKey> keys; ///< In order.
    std::vector<float> idfs;
    std::vector<std::uint32_t> starts{0}; ///< Of each term's weights, and then their end.
    std::vector<ClassId> classes;
    std::vector<std::int16_t> weights;

    [[nodiscard]] std::string pack() const {
        ByteWriter bytes;
        bytes.numbers(keys);
        bytes.numbers(idfs);
        bytes.numbers(starts);
        bytes.numbers(classes);
        bytes.numbers(weights);
        return bytes.take();
    }

    [[nodiscard]] static WeightBlock unpack(std::string_view packed, std::size_t classCount) {
        if (packed.empty()) {
            return {};
        }
        ByteReader bytes(packed);
        WeightBlock block{bytes.numbers<TermKey>(), bytes.numbers<float>(), bytes.numbers<std::uint32_t>(),
                          bytes.numbers<ClassId>(), bytes.numbers<std::int16_t>()};
        if (block.idfs.size() != block.keys.size() || block.starts.size() != block.keys.size() + 1 ||
            !std::ranges::is_sorted(block.starts) || block.starts.back() != block.classes.size() ||
            block.weights.size() != block.classes.size() ||
            std::ranges::any_of(block.classes, [&](ClassId id) { return id >= classCount; })) {
            throw Error(Fault::DamagedData);
        }
        return block;
    }
};

} // namespace perigist::best
