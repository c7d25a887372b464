#pragma once

#include "formats/document_builder.h"
#include "formats/table_plan.h"

namespace perigist {

/// A record for each row from `begin` up to `end` that is neither empty nor the header again. Records are numbered
/// from `firstNumber`, so that titles and empty rows do not change their ids.
[[nodiscard]] std::vector<Reading> readRows(const Table& table, const TablePlan& plan, std::size_t begin,
                                            std::size_t end, std::size_t firstNumber);

[[nodiscard]] bool isRecordRow(const Table& table, const TablePlan& plan, std::size_t row);

/// Adds a table that is one document, or part of one.
void addTable(const Table& table, DocumentBuilder& builder);

} // namespace perigist
