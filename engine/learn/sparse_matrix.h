#pragma once

#include <cstdint>
#include <vector>

namespace perigist {

struct SparseEntry {
    std::uint32_t column = 0;
    float value = 0;
};

using SparseVector = std::vector<SparseEntry>;

struct SparseMatrix {
    std::uint32_t columns = 0;
    std::vector<SparseVector> rows;
};

} // namespace perigist
