#pragma once

#include "formats/read_options.h"
#include "formats/table.h"

#include <optional>

namespace perigist {

/// How the rows of an export become documents.
struct TablePlan {
    std::size_t firstRow = 0;       ///< The one under the header.
    std::size_t headerCells = 0;    ///< A row with more has a separator in the wrong place.
    std::vector<std::string> names; ///< Of the columns.
    std::array<std::optional<std::size_t>, columnRoleNames.size()> columns;
    DateOrder order = DateOrder::Unknown;

    [[nodiscard]] std::optional<std::size_t>& operator[](ColumnRole role) {
        return columns[static_cast<std::size_t>(role)];
    }
    [[nodiscard]] const std::optional<std::size_t>& operator[](ColumnRole role) const {
        return columns[static_cast<std::size_t>(role)];
    }

    /// Says which columns are used for what.
    [[nodiscard]] Problem description() const;
};

/// Finds the header, and the columns from their names and content. Nothing if the table has no prose.
/// Throws MissingColumn, AmbiguousTextColumn, AmbiguousDateColumn or MixedDateColumn.
[[nodiscard]] std::optional<TablePlan> planTable(const Table& table, const ReadOptions& options);

} // namespace perigist
