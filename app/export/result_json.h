#pragma once

#include "json.h"
#include "workflows/explorer.h"

namespace perigist {

[[nodiscard]] Json toJson(const DocumentHeader& document);
[[nodiscard]] Json toJson(const SentenceScores& scores);
[[nodiscard]] Json toJson(const QuotedSentence& sentence, bool verbose);
[[nodiscard]] Json toJson(const NamedCount& count);
[[nodiscard]] Json cuesJson(CueDomain domain, std::uint32_t found);
[[nodiscard]] Json toJson(const Digest& digest, bool verbose);
[[nodiscard]] Json toJson(const Comparison& comparison);
[[nodiscard]] Json toJson(const Timeline::Bin& bin);

} // namespace perigist
