#pragma once

#include "classify/best/example_vectors.h"
#include "classify/best/recipe.h"

namespace perigist::best {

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

/// The examples that recipes are tried on, each by a model that was trained without its fold.
struct HeldOut {
    /// Takes as many of ten folds as give a few thousand examples, and of the garbage class all that it can.
    HeldOut(std::span<const ClassList> classes, std::span<const std::uint32_t> classSizes,
            std::optional<ClassId> garbage);

    std::uint32_t foldCount = 0;       ///< Of those that are used.
    std::vector<std::uint32_t> foldOf; ///< Of every row.
    std::vector<std::uint32_t> rows;
};

struct Trial {
    Recipe recipe;
    std::vector<LeftOutExample> leftOut;
    double merit = -1;
};

/// `bayes` has the left-out scores of the held-out rows. `report` gets the share that is done.
[[nodiscard]] Trial searchRecipes(const ExampleVectors& vectors, bool withCharacters, const HeldOut& heldOut,
                                  std::span<const LeftOutExample> bayes, const JobControl& control,
                                  const std::function<void(double)>& report);

} // namespace perigist::best
