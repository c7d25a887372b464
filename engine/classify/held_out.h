#pragma once

#include "classify/trainer.h"
#include "learn/class_list.h"

namespace perigist {

/// The examples that a method is tried on, each by a model that was trained without its fold. A row is an example's
/// place in TrainingSet::learned().
struct HeldOut {
    /// Takes as many of all the folds as give enough examples, and of the garbage class all that it can.
    HeldOut(std::span<const ClassList> classes, std::span<const std::uint32_t> classSizes,
            std::optional<ClassId> garbage, std::uint32_t allFolds, std::size_t enough);

    /// Those of `rows`.
    [[nodiscard]] std::vector<std::uint32_t> numbersIn(const TrainingSet& set) const;

    std::uint32_t foldCount = 0;       ///< Of those that are used.
    std::vector<std::uint32_t> foldOf; ///< Of every row.
    std::vector<std::uint32_t> rows;
};

} // namespace perigist
