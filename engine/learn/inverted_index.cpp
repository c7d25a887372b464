#include "learn/inverted_index.h"

#include <algorithm>

namespace perigist {
namespace {

/// A posting costs about as much as this many values of a whole column.
constexpr std::size_t postingCost = 6;
/// Shorter columns gain nothing from being whole.
constexpr std::size_t leastWholeSize = 16;
constexpr std::uint32_t notWhole = ~0U;

} // namespace

InvertedIndex::InvertedIndex(const SparseMatrix& matrix)
    : rowCount_(matrix.rows.size()), starts_(std::size_t{matrix.columns} + 1), wholePlaces_(matrix.columns, notWhole) {
    std::vector<std::size_t> next(matrix.columns);
    for (const SparseVector& row : matrix.rows) {
        for (const SparseEntry& entry : row) {
            ++next[entry.column];
        }
    }
    std::uint32_t wholeCount = 0;
    for (std::uint32_t column = 0; column < matrix.columns; ++column) {
        const bool whole = next[column] >= leastWholeSize && next[column] * postingCost > rowCount_;
        wholePlaces_[column] = whole ? wholeCount++ : notWhole;
        starts_[column + 1] = starts_[column] + (whole ? 0 : next[column]);
        next[column] = starts_[column];
    }
    postings_.resize(starts_.back());
    wholeColumns_.resize(wholeCount * rowCount_);
    for (std::uint32_t row = 0; row < rowCount_; ++row) {
        for (const auto [column, value] : matrix.rows[row]) {
            if (wholePlaces_[column] == notWhole) {
                postings_[next[column]++] = {row, value};
            } else {
                wholeColumns_[(wholePlaces_[column] * rowCount_) + row] = value;
            }
        }
    }
}

std::vector<float> InvertedIndex::productsWith(const SparseVector& query) const {
    std::vector<float> products(rowCount_);
    float* const sums = products.data();
    for (const SparseEntry& entry : query) {
        const float factor = entry.value;
        if (wholePlaces_[entry.column] != notWhole) {
            const float* const values = &wholeColumns_[wholePlaces_[entry.column] * rowCount_];
#pragma omp simd
            for (std::size_t row = 0; row < rowCount_; ++row) {
                sums[row] += factor * values[row];
            }
        }
        for (std::size_t place = starts_[entry.column]; place < starts_[entry.column + 1]; ++place) {
            sums[postings_[place].column] += factor * postings_[place].value;
        }
    }
    return products;
}

std::vector<InvertedIndex::Hit> InvertedIndex::search(const SparseVector& query, std::size_t count,
                                                      std::optional<std::uint32_t> skipped) const {
    std::vector<float> products = productsWith(query);
    if (skipped) {
        products[*skipped] = 0;
    }
    std::vector<Hit> hits;
    float least = 0;
    const auto beats = [&](float product) { return product > least; };
    for (auto found = std::ranges::find_if(products, beats); found != products.end() && count > 0;
         found = std::find_if(found + 1, products.end(), beats)) {
        hits.insert(std::ranges::upper_bound(hits, *found, std::greater(), &Hit::product),
                    {static_cast<std::uint32_t>(found - products.begin()), *found});
        if (hits.size() >= count) {
            hits.resize(count);
            least = hits.back().product;
        }
    }
    return hits;
}

} // namespace perigist
