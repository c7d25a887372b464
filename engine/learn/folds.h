#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace perigist {

struct FoldItem {
    std::uint32_t stratum = 0; ///< Such as its class. Each is spread evenly over the folds.
    std::uint32_t group = 0;   ///< The index of an item. Those with the same one stay in one fold.
};

/// The fold of each item, from 0. It depends on nothing but the items and their order.
[[nodiscard]] std::vector<std::uint32_t> assignFolds(std::span<const FoldItem> items, std::uint32_t foldCount);

} // namespace perigist
