#include "classify/balanced_problem.h"

#include "classify/class_census.h"

#include <algorithm>

namespace perigist {

BalancedProblem::BalancedProblem(const SparseMatrix& matrix, std::span<const ClassList> classes, std::size_t classCount,
                                 std::vector<std::uint32_t> rows, float cost)
    : matrix_(&matrix), classes_(classes), rows_(std::move(rows)), cost_(cost), importances_(classCount, 1) {
    std::vector<float> sizes(classCount);
    std::size_t withSeveral = 0;
    for (const std::uint32_t row : rows_) {
        withSeveral += classes[row].size() > 1 ? 1 : 0;
        for (const ClassId id : classes[row]) {
            ++sizes[id];
        }
    }
    // The size of a folder says how much was collected, but that of a tag says how often it applies.
    if (!usuallyHaveSeveral(withSeveral, rows_.size())) {
        const float meanSize =
            static_cast<float>(std::max<std::size_t>(rows_.size(), 1)) / static_cast<float>(classCount);
        std::ranges::transform(sizes, importances_.begin(),
                               [&](float size) { return meanSize / std::max(size, 1.0F); });
    }
}

} // namespace perigist
