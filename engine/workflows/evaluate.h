#pragma once

#include "classify/evaluation.h"
#include "workflows/train.h"

namespace perigist {

inline constexpr int usualFoldCount = 5;

struct EvaluationRequest {
    std::vector<std::string> paths; ///< Labelled texts. By default the archive's examples.
    ReadOptions options;
    std::optional<int> folds; ///< Without it, paths are a test set for the archive's classifier.
    SettingChanges changes;   ///< To try. The archive keeps its own.
};

struct EvaluationReport {
    std::vector<Verdict> verdicts;
    TrainingSettings settings; ///< The method is empty for the starter topics.
    float leastGrade = usualLeastGrade;
    int folds = 0;                   ///< 0 for a test set.
    std::int64_t nearDuplicates = 0; ///< Examples that were kept in the fold of another.
};

/// Tests on labelled texts, or cross-validates. The archive keeps the verdicts on its own examples and settings.
/// Throws NoExamples or TooFewExamples.
[[nodiscard]] EvaluationReport evaluate(const Engine& engine, const std::filesystem::path& archive,
                                        const EvaluationRequest& request, const JobControl& control);

} // namespace perigist
