#pragma once

#include <cmath>
#include <cstdint>
#include <vector>

namespace perigist {

struct SparseEntry {
    std::uint32_t column = 0;
    float value = 0;
};

using SparseVector = std::vector<SparseEntry>;

/// A vector of zeros stays so.
inline void scaleToUnitLength(SparseVector& vector) {
    double squares = 0;
    for (const SparseEntry& entry : vector) {
        squares += static_cast<double>(entry.value) * entry.value;
    }
    const double factor = squares > 0 ? 1 / std::sqrt(squares) : 0;
    for (SparseEntry& entry : vector) {
        entry.value = static_cast<float>(entry.value * factor);
    }
}

struct SparseMatrix {
    std::uint32_t columns = 0;
    std::vector<SparseVector> rows;
};

} // namespace perigist
