#pragma once

#include "learn/linear_svm.h"

namespace perigist {

/// The SVM problem of some of the examples. It refers to its arguments.
class BalancedProblem {
public:
    BalancedProblem(const SparseMatrix& matrix, std::span<const ClassList> classes, std::size_t classCount,
                    std::vector<std::uint32_t> rows, float cost);

    [[nodiscard]] SvmProblem problem() const { return {matrix_, classes_, rows_, cost_, importances_}; }

private:
    const SparseMatrix* matrix_;
    std::span<const ClassList> classes_;
    std::vector<std::uint32_t> rows_;
    float cost_;
    std::vector<float> importances_;
};

} // namespace perigist
