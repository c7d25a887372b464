#pragma once

#include "workflows/review_sheet.h"

namespace perigist::cli {

/// Its state and its chosen sentences with their numbers; with `whole`, every sentence and its scores.
[[nodiscard]] std::string sheetText(const ReviewSheet& sheet, bool whole, std::size_t width);

[[nodiscard]] std::string scoresText(const SentenceScores& scores);

/// As in ISO 8601, in UTC.
[[nodiscard]] std::string timeText(std::int64_t seconds);

} // namespace perigist::cli
