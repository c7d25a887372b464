#include "classify/held_out.h"

#include "learn/folds.h"

#include <algorithm>

namespace perigist {

HeldOut::HeldOut(std::span<const ClassList> classes, std::span<const std::uint32_t> classSizes,
                 std::optional<ClassId> garbage, std::uint32_t allFolds, std::size_t enough) {
    std::vector<FoldItem> items;
    items.reserve(classes.size());
    for (std::uint32_t row = 0; row < classes.size(); ++row) {
        items.push_back({classes[row][0], row});
    }
    foldOf = assignFolds(items, allFolds);
    const std::size_t perFold = (classes.size() / allFolds) + 1;
    foldCount =
        static_cast<std::uint32_t>(std::min({(enough + perFold - 1) / perFold, std::size_t{allFolds}, classes.size()}));
    for (std::uint32_t row = 0; row < classes.size(); ++row) {
        // Examples of garbage are few, and worth more for judging what is off topic than for training.
        if (hasOnly(classes[row], garbage) && foldCount > 1 && classSizes[*garbage] < perFold) {
            foldOf[row] %= foldCount;
        }
        const bool hasFellows = std::ranges::any_of(classes[row], [&](ClassId id) { return classSizes[id] > 1; });
        if (foldOf[row] < foldCount && hasFellows && rows.size() < 2 * enough) {
            rows.push_back(row);
        }
    }
}

std::vector<std::uint32_t> HeldOut::numbersIn(const TrainingSet& set) const {
    const std::vector<std::uint32_t> learned = set.learned();
    std::vector<std::uint32_t> numbers = rows;
    std::ranges::transform(numbers, numbers.begin(), [&](std::uint32_t row) { return learned[row]; });
    return numbers;
}

} // namespace perigist
