#pragma once

#include "classify/banned_phrases.h"
#include "classify/explanation.h"
#include "classify/grader.h"

namespace perigist {

/// Gives texts calibrated grades, and says why. Safe to share between threads.
class Classifier {
public:
    explicit Classifier(std::span<const std::string> bannedPhrases) : banned_(bannedPhrases) {}
    virtual ~Classifier() = default;

    /// At least `count` grades, where there are that many classes.
    [[nodiscard]] Grading grade(const AnalyzedText& text, std::size_t count = decidingGradeCount) const;
    [[nodiscard]] Classification classify(const AnalyzedText& text, std::size_t gradeCount, float leastGrade) const;
    /// For a class that only has subclasses, the likeliest of them speaks. For an unknown one there are no phrases.
    [[nodiscard]] Explanation explain(const AnalyzedText& text, const std::string& name,
                                      std::size_t phraseCount = usualPhraseCount) const;
    /// Of a method that goes by rules.
    [[nodiscard]] virtual std::vector<std::string> rules() const { return {}; }

private:
    /// These get the text without its banned phrases.
    [[nodiscard]] virtual Grading gradeAllowed(const AnalyzedText& text, std::size_t count) const = 0;
    [[nodiscard]] virtual Explanation explainAllowed(const AnalyzedText& text, const std::string& name,
                                                     std::size_t phraseCount) const = 0;

    BannedPhrases banned_;
};

/// The model of any method, with its calibration.
class TrainedClassifier final : public Classifier {
public:
    TrainedClassifier(std::unique_ptr<Scorer> scorer, Grader grader, std::span<const std::string> bannedPhrases)
        : Classifier(bannedPhrases), scorer_(std::move(scorer)), grader_(std::move(grader)) {}

    [[nodiscard]] const Scorer& scorer() const { return *scorer_; }
    [[nodiscard]] const Grader& grader() const { return grader_; }
    [[nodiscard]] std::vector<std::string> rules() const override { return scorer_->rules(); }

private:
    [[nodiscard]] Grading gradeAllowed(const AnalyzedText& text, std::size_t count) const override;
    [[nodiscard]] Explanation explainAllowed(const AnalyzedText& text, const std::string& name,
                                             std::size_t phraseCount) const override;

    std::unique_ptr<Scorer> scorer_;
    Grader grader_;
};

} // namespace perigist
