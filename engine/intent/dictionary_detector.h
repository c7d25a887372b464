#pragma once

#include "intent/intent_dictionary.h"
#include "text/analyzed_text.h"

namespace perigist {

/// Words that count towards an intent.
struct IntentMatch {
    TextRange range;
    Intent intent{}; ///< After any inversion.
    bool negated = false;
    float weight = 0;
};

struct IntentFinding {
    std::vector<std::string> intents; ///< At most two, strongest first.
    std::vector<IntentMatch> matches;
};

/// Finds the writer's own intents by dictionary. Safe to share between threads.
class DictionaryDetector {
public:
    explicit DictionaryDetector(const Dictionaries& dictionaries) : dictionaries_(dictionaries) {}

    /// Takes linear time, whatever the number of plain entries.
    [[nodiscard]] IntentFinding detect(const AnalyzedText& text) const;

private:
    OnDemand<IntentDictionary> dictionaries_;
};

} // namespace perigist
