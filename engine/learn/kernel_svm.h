#pragma once

#include "learn/sparse_matrix.h"

#include <array>
#include <span>
#include <string_view>

namespace perigist {

/// Stored in archives by number.
enum class Kernel : std::uint8_t { Polynomial, Gaussian, Linear };

inline constexpr std::array<std::string_view, 3> kernelNames{"polynomial", "gaussian", "linear"};

/// For two vectors of unit length with this dot product.
[[nodiscard]] float kernelOf(Kernel kernel, float dot);

/// A vector is positive if the bias and its kernels with the rows, times their coefficients, sum to more than 0.
struct KernelMachine {
    std::vector<float> coefficients;
    float bias = 0;
};

/// By LIBSVM, with both sides weighing the same. The rows must have unit length and sorted columns, and both sides must
/// occur. Takes time about quadratic in the rows.
[[nodiscard]] KernelMachine trainKernelSvm(std::span<const SparseVector> rows, const std::vector<bool>& positive,
                                           Kernel kernel);

} // namespace perigist
