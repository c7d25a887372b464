#pragma once

#include "workflows/explorer.h"

namespace perigist::cli {

/// Without `all`, only the largest classes and those that have changed most.
[[nodiscard]] std::string comparisonText(const Comparison& comparison, bool all);

[[nodiscard]] std::string trendText(const Timeline& trend);

} // namespace perigist::cli
