#pragma once

#include "learn/class_list.h"
#include "learn/sparse_matrix.h"

#include <array>
#include <span>
#include <stop_token>

namespace perigist {

struct SvmProblem {
    const SparseMatrix* vectors = nullptr;
    std::span<const ClassList> classes;  ///< Of each row of the matrix.
    std::span<const std::uint32_t> rows; ///< Those to learn from.
    float cost = 1;
    /// Of a mistake on each class's own examples, as a multiple of `cost`.
    std::span<const float> importances;
};

/// One-against-rest linear SVMs with squared hinge loss, for a run of classes, by dual coordinate descent (Hsieh et
/// al., 2008). The weights that one feature has in all of them share a cache line, so a pass over the examples serves
/// sixteen classes for about the price of one. LIBLINEAR takes a pass for each, draws on the global rand(), and cannot
/// be stopped.
class LinearSvms {
public:
    static constexpr std::size_t width = 16;
    struct alignas(width * sizeof(float)) Lanes : std::array<float, width> {};

    struct Run {
        std::size_t first = 0;
        std::size_t count = 0;
    };

    /// Shares the classes evenly among as few runs as hold them.
    [[nodiscard]] static std::vector<Run> runsOf(std::size_t classCount);

    /// The result is the same on every processor. After a stop it is unfinished.
    LinearSvms(const SvmProblem& problem, Run run, const std::stop_token& stop);

    /// By class, from the first of the run. Above 0 is for the class, and the examples are held at 1 and -1.
    [[nodiscard]] Lanes decide(const SparseVector& vector) const;
    [[nodiscard]] const Lanes& weightsOf(std::uint32_t column) const { return weights_[column]; }
    [[nodiscard]] const Lanes& intercepts() const { return intercepts_; }

private:
    struct Example;

    /// Returns how far the example was from optimal, or a negative number if it lies well outside all margins.
    float improve(Example& example, const SparseVector& vector, const Lanes& ownSoftness, float otherSoftness);

    std::vector<Lanes> weights_;
    Lanes intercepts_{};
};

} // namespace perigist
