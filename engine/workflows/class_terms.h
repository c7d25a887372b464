#pragma once

#include "archive/selection.h"
#include "summarize/digest_keywords.h"
#include "workflows/engine.h"

namespace perigist {

/// Of the words that the summaries' keywords have, those that speak most for the documents' classes. Each class gets
/// places in proportion to its size.
[[nodiscard]] std::vector<Theme> classTermsIn(const Engine& engine, Database& database, const Tally& tally,
                                              const Profiles& profiles, std::span<const Summary> summaries);

} // namespace perigist
