#pragma once

#include <cstdint>
#include <random>
#include <vector>

namespace perigist {

/// A seed gives the same numbers with every standard library, which its distributions and shuffle do not promise.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    [[nodiscard]] std::uint64_t bits() { return engine_(); }
    /// For limits far below 2^64, where the bias of a remainder is nil.
    [[nodiscard]] std::size_t below(std::size_t limit) { return engine_() % limit; }

    template <typename Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t left = items.size(); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    std::mt19937_64 engine_;
};

} // namespace perigist
