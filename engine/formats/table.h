#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace perigist {

/// The cells of a CSV file or a sheet, as valid UTF-8. Empty rows are kept, so that row numbers are the user's.
class Table {
public:
    bool isDelimited = false; ///< Cells were told apart by separators, which may have been meant as text.

    void addCell(std::string_view text) {
        letters_ += text;
        cellEnds_.push_back(static_cast<std::uint32_t>(letters_.size()));
    }

    void endRow() { rowEnds_.push_back(static_cast<std::uint32_t>(cellEnds_.size())); }

    [[nodiscard]] std::size_t rows() const { return rowEnds_.size(); }
    [[nodiscard]] std::size_t cells(std::size_t row) const { return rowEnds_[row] - firstCell(row); }

    /// Empty past the end of the row.
    [[nodiscard]] std::string_view cell(std::size_t row, std::size_t column) const {
        if (column >= cells(row)) {
            return {};
        }
        const std::size_t index = firstCell(row) + column;
        const std::size_t begin = index == 0 ? 0 : cellEnds_[index - 1];
        return std::string_view(letters_).substr(begin, cellEnds_[index] - begin);
    }

private:
    [[nodiscard]] std::size_t firstCell(std::size_t row) const { return row == 0 ? 0 : rowEnds_[row - 1]; }

    std::string letters_;
    std::vector<std::uint32_t> cellEnds_;
    std::vector<std::uint32_t> rowEnds_;
};

} // namespace perigist
