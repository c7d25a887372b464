#pragma once

#include "json.h"
#include "output.h"

namespace perigist::cli {

using perigist::toJson;

[[nodiscard]] Json toJson(const ClassSizes& sizes);
[[nodiscard]] Json toJson(const ClassListing& listing);
[[nodiscard]] Json toJson(const std::vector<Explanation>& explanations);
[[nodiscard]] Json toJson(const EvaluationReport& report);

} // namespace perigist::cli
