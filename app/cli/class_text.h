#pragma once

#include "output.h"

#include <array>

namespace perigist::cli {

/// Where an evaluation shows how coverage trades against precision.
inline constexpr std::array shownLeastGrades{0.0F, 0.2F, 0.4F, 0.6F, 0.8F, 0.9F, 0.95F};

/// Empty for none.
[[nodiscard]] std::string warningText(ClassWarning warning);

/// Each of these is whole lines.
[[nodiscard]] std::string sizesText(const ClassSizes& sizes);
[[nodiscard]] std::string listingText(const ClassListing& listing, std::size_t width);
[[nodiscard]] std::string explanationText(const Explanation& explanation, std::size_t width);
/// Long lists are cut short, unless `all` is set.
[[nodiscard]] std::string evaluationText(const EvaluationReport& report, bool all, std::size_t width);

} // namespace perigist::cli
