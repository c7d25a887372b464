#pragma once

#include "intent/intent.h"
#include "intent/labelled_text.h"

namespace perigist {

struct Suggestion {
    Language language{};
    std::string intent;
    std::string phrase;       ///< In small letters.
    std::int64_t texts = 0;   ///< That have the phrase and the intent,
    std::int64_t missed = 0;  ///< those of them in which the detector does not find it,
    std::int64_t against = 0; ///< and those that have the phrase without the intent.
};

/// Phrases of up to three words that go with an intent where the detector misses it, best first. Each explains texts
/// that the ones before it do not.
[[nodiscard]] std::vector<Suggestion> suggestEntries(std::span<const LabelledText> texts,
                                                     const IntentDetector& detector, std::size_t count);

} // namespace perigist
