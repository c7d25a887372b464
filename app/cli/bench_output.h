#pragma once

#include "json.h"
#include "workflows/method_bench.h"

namespace perigist::cli {

/// Whole lines. With `allPairs`, also the p-value of every two methods.
[[nodiscard]] std::string benchText(const BenchReport& report, bool allPairs);
[[nodiscard]] Json benchJson(const BenchReport& report);

} // namespace perigist::cli
