#pragma once

#include "intent/intent_dictionary.h"

namespace perigist {

/// Weighs each dictionary entry by what stands around it: inverse words, modifiers, a "but", an "if", a question mark.
/// Takes linear time, whatever the number of plain entries.
class DictionaryDetector final : public IntentDetector {
public:
    explicit DictionaryDetector(const OnDemand<IntentDictionary>& dictionaries) : dictionaries_(&dictionaries) {}

    [[nodiscard]] IntentFinding detect(const AnalyzedText& text) const override;

private:
    const OnDemand<IntentDictionary>* dictionaries_;
};

} // namespace perigist
