#pragma once

#include "classify/classifier.h"
#include "dictionary/dictionaries.h"

namespace perigist {

/// The classes of an archive that has not been trained. The terms in a language's folder "topics" take the place of
/// examples in naive Bayes. A text in a language without them is Unclassified.
class StarterTopics final : public Classifier {
public:
    StarterTopics(const Dictionaries& dictionaries, std::span<const std::string> bannedPhrases);
    ~StarterTopics() override;

private:
    class Topics;

    [[nodiscard]] Grading gradeAllowed(const AnalyzedText& text, std::size_t count) const override;
    [[nodiscard]] Explanation explainAllowed(const AnalyzedText& text, const std::string& name,
                                             std::size_t phraseCount) const override {
        return explanationOf(text, weighAllowed(text, name), phraseCount);
    }
    [[nodiscard]] NgramWeights weighAllowed(const AnalyzedText& text, const std::string& name) const;

    OnDemand<Topics> topics_;
};

} // namespace perigist
