#include "classify/classifier.h"

#include "core/class_name.h"

#include <algorithm>

namespace perigist {

Grading Classifier::grade(const AnalyzedText& text, std::size_t count) const {
    return banned_.apply(text, [&](const AnalyzedText& allowed) { return gradeAllowed(allowed, count); });
}

Classification Classifier::classify(const AnalyzedText& text, std::size_t gradeCount, float leastGrade) const {
    Grading grading = grade(text, gradeCount);
    std::vector<std::string> labels = answerOf(grading, leastGrade);
    const float first = labels.empty() ? 0 : gradeOf(decidingAmong(grading.grades), labels[0]);
    grading.grades.resize(std::min(grading.grades.size(), gradeCount));
    return {std::move(labels), std::move(grading.grades), first};
}

Explanation Classifier::explain(const AnalyzedText& text, const std::string& name, std::size_t phraseCount) const {
    Explanation explanation =
        banned_.apply(text, [&](const AnalyzedText& allowed) { return explainAllowed(allowed, name, phraseCount); });
    explanation.name = name;
    return explanation;
}

Grading TrainedClassifier::gradeAllowed(const AnalyzedText& text, std::size_t count) const {
    return grader_.grade(scorer_->score(text), text.languageCode, count);
}

Explanation TrainedClassifier::explainAllowed(const AnalyzedText& text, const std::string& name,
                                              std::size_t phraseCount) const {
    const std::vector<std::string>& names = grader_.classNames();
    auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        const std::vector<Grade> grades = gradeAllowed(text, names.size()).grades;
        const auto child =
            std::ranges::find_if(grades, [&](const Grade& one) { return isWithinClass(one.name, name); });
        if (child == grades.end()) {
            return {};
        }
        found = std::ranges::find(names, child->name);
    }
    const auto id = static_cast<ClassId>(found - names.begin());
    Explanation explanation = explanationOf(text, scorer_->weigh(text, id), phraseCount);
    explanation.grounds = scorer_->groundsOf(text, id);
    return explanation;
}

} // namespace perigist
