#pragma once

#include "learn/sparse_matrix.h"

#include <optional>

namespace perigist {

/// Finds the rows of a matrix that have the largest dot products with a query, reading only the query's columns.
class InvertedIndex {
public:
    struct Hit {
        std::uint32_t row = 0;
        float product = 0;
    };

    explicit InvertedIndex(const SparseMatrix& matrix);

    /// By row.
    [[nodiscard]] std::vector<float> productsWith(const SparseVector& query) const;
    /// Up to `count` rows whose product is above 0, largest first. Of equal ones the earlier row wins.
    [[nodiscard]] std::vector<Hit> search(const SparseVector& query, std::size_t count,
                                          std::optional<std::uint32_t> skipped = {}) const;

private:
    std::size_t rowCount_;
    std::vector<std::size_t> starts_; ///< Of each column's postings, and then their end.
    SparseVector postings_;           ///< With rows for columns.
    /// A column that many rows have is kept whole, and added with vector instructions. These are most of the work.
    std::vector<std::uint32_t> wholePlaces_;
    std::vector<float> wholeColumns_;
};

} // namespace perigist
