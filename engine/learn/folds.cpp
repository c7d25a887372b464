#include "learn/folds.h"

#include <algorithm>
#include <map>

namespace perigist {

std::vector<std::uint32_t> assignFolds(std::span<const FoldItem> items, std::uint32_t foldCount) {
    std::vector<std::vector<std::uint32_t>> groups(items.size());
    for (std::uint32_t index = 0; index < items.size(); ++index) {
        groups[items[index].group].push_back(index);
    }
    // The large ones go first, so that the small ones can even out what they leave.
    std::ranges::stable_sort(groups, std::greater(), &std::vector<std::uint32_t>::size);

    std::vector<std::uint32_t> folds(items.size());
    std::vector<std::uint32_t> totals(foldCount);
    std::map<std::uint32_t, std::vector<std::uint32_t>> ofStratum;
    const auto sizesOf = [&](std::uint32_t index) -> auto& {
        return ofStratum.try_emplace(items[index].stratum, foldCount).first->second;
    };
    for (const std::vector<std::uint32_t>& group : groups) {
        if (group.empty()) {
            break;
        }
        const std::vector<std::uint32_t>& sizes = sizesOf(group[0]);
        std::uint32_t emptiest = 0;
        for (std::uint32_t fold = 1; fold < foldCount; ++fold) {
            if (std::pair(sizes[fold], totals[fold]) < std::pair(sizes[emptiest], totals[emptiest])) {
                emptiest = fold;
            }
        }
        for (const std::uint32_t index : group) {
            folds[index] = emptiest;
            ++sizesOf(index)[emptiest];
            ++totals[emptiest];
        }
    }
    return folds;
}

} // namespace perigist
