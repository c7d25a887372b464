#pragma once

#include "summarize/concept_counts.h"

namespace perigist {

/// The documents' own keywords that most of their summaries bear out, best first, in their commonest spelling.
[[nodiscard]] std::vector<std::string>
chooseDigestKeywords(std::span<const Summary> summaries, const ConceptCounts& counts, const Distinctness& distinctness);

} // namespace perigist
