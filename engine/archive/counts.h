#pragma once

#include "archive/profile.h"
#include "archive/schema.h"

#include <map>
#include <tuple>

namespace perigist {

/// Rows of the table of counts, or changes to them, by grain, first day, last day and profile.
using CountRows = std::map<std::tuple<int, Day, Day, ProfileId>, std::int64_t>;

/// Adds documents at each grain.
void countIn(CountRows& counts, Date date, ProfileId profile, std::int64_t documents);
void addToCounts(Database& database, const CountRows& changes);
/// What the table should hold. Reads every document.
[[nodiscard]] CountRows countDocuments(Database& database);
[[nodiscard]] std::int64_t countWrongRows(Database& database);

} // namespace perigist
