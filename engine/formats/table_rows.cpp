#include "formats/table_rows.h"

#include "core/class_name.h"
#include "formats/record.h"
#include "text/unicode.h"

#include <absl/strings/str_replace.h>

#include <algorithm>

namespace perigist {
namespace {

Reading readRow(const Table& table, const TablePlan& plan, std::size_t row, std::size_t number) {
    const auto cell = [&](ColumnRole role) { return plan[role] ? table.cell(row, *plan[role]) : std::string_view(); };
    Reading reading{
        .id = std::string(cell(ColumnRole::Id)),
        .document = {.title = collapseSpace(cell(ColumnRole::Title)), .text = std::string(cell(ColumnRole::Text))}};
    Document& document = reading.document;
    absl::StrReplaceAll({{"\r\n", "\n"}, {"\r", "\n"}}, &document.text); // The same records from any system.
    addRecordDate(reading, cell(ColumnRole::Date), plan.order);
    std::string labels(cell(ColumnRole::Label));
    std::ranges::replace(labels, '|', ';');
    std::ranges::transform(split(labels, ';'), std::back_inserter(document.labels), tidyClassName);
    for (std::size_t column = 0; column < table.cells(row); ++column) {
        reading.asWritten +=
            table.cell(row, column).empty() ? 0 : hashBytes(table.cell(row, column), hashBytes(plan.names[column]));
        if (column >= plan.headerCells && !table.cell(row, column).empty()) {
            reading.refusal = Problem{Fault::RaggedRow, {std::to_string(row + 1)}};
        }
        // The labels are a field too, as an import ignores them otherwise.
        const bool used =
            column != plan[ColumnRole::Label] && std::ranges::contains(plan.columns, std::optional(column));
        if (!used && !table.cell(row, column).empty()) {
            document.fields.push_back({plan.names[column], collapseSpace(table.cell(row, column))});
        }
    }
    finishRecord(reading, number);
    return reading;
}

} // namespace

bool isRecordRow(const Table& table, const TablePlan& plan, std::size_t row) {
    bool empty = true;
    bool header = true;
    for (std::size_t column = 0; column < table.cells(row); ++column) {
        const std::string_view cell = table.cell(row, column);
        empty = empty && cell.empty();
        header = header && (cell.empty() || cell == plan.names[column]);
    }
    return !empty && !header;
}

std::vector<Reading> readRows(const Table& table, const TablePlan& plan, std::size_t begin, std::size_t end,
                              std::size_t firstNumber) {
    std::vector<Reading> readings;
    for (std::size_t row = begin; row < end; ++row) {
        if (isRecordRow(table, plan, row)) {
            readings.push_back(readRow(table, plan, row, firstNumber + readings.size()));
        }
    }
    return readings;
}

void addTable(const Table& table, DocumentBuilder& builder) {
    std::vector<std::string> cells;
    for (std::size_t row = 0; row < table.rows(); ++row) {
        cells.clear();
        for (std::size_t column = 0; column < table.cells(row); ++column) {
            cells.emplace_back(table.cell(row, column));
        }
        builder.addRow(cells);
    }
}

} // namespace perigist
