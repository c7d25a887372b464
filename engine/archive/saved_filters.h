#pragma once

#include "archive/database.h"
#include "archive/filter.h"

namespace perigist {

using SavedFilters = std::map<std::string, Filter>;

[[nodiscard]] SavedFilters readSavedFilters(Database& database);
/// Replaces any of that name; nothing removes it. Throws EmptyName.
void saveFilter(Database& database, const std::string& name, const std::optional<Filter>& filter);

} // namespace perigist
