#pragma once

#include "json.h"
#include "workflows/inspect.h"
#include "workflows/intent_lessons.h"

namespace perigist::cli {

[[nodiscard]] Json intentsJson(const std::string& id, const ExplainedIntents& found, bool withEvidence);
[[nodiscard]] Json toJson(const DetectorResult& result);
[[nodiscard]] Json toJson(const Suggestion& suggestion);

/// "none", or what keeps it from knowing.
[[nodiscard]] std::string intentsText(bool judged, const std::vector<std::string>& intents);
[[nodiscard]] std::string evidenceText(const ExplainedIntents& found, std::size_t width);
[[nodiscard]] std::string resultText(const DetectorResult& result);
[[nodiscard]] std::string suggestionsText(const std::vector<Suggestion>& suggestions);

} // namespace perigist::cli
