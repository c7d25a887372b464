#pragma once

#include "workflows/train.h"

namespace perigist {

inline constexpr int usualSplitCount = 5;
inline constexpr int mostSplits = 100;

struct BenchRequest {
    std::vector<std::string> methods; ///< With their options. By default all.
    /// "k" or "k=1,3,5": each method that has the option is tried with these values, or with its usual ones.
    std::string curve;
    std::vector<std::string> paths; ///< Labelled texts. By default the archive's examples.
    ReadOptions options;
    std::optional<int> splits; ///< Without it, paths are a test set for the archive's examples.
    std::uint32_t seed = 1;
    SettingChanges changes;
};

struct MethodResult {
    std::string method;
    std::string curve;           ///< If it is a point of one: the method that was asked for,
    std::string point;           ///< and the option's value here.
    std::vector<double> macroFs; ///< By split.
    double macroF = 0;           ///< These are means over the splits.
    double accuracy = 0;
    double trainingSeconds = 0;
    double classifyingSeconds = 0;
    double deviation = 0; ///< Of the macro F-scores.
};

struct BenchReport {
    std::vector<MethodResult> results; ///< In the order that they were asked for.
    std::size_t winner = 0;            ///< By macro F-score.
    std::string curveOption;
    int splits = 0; ///< 0 for a test set.
    std::int64_t examples = 0;
    std::int64_t tested = 0; ///< In the last split.

    /// The p-value of a paired t-test on the macro F-scores of two results. It takes two splits.
    [[nodiscard]] std::optional<double> chanceOfNoDifference(std::size_t one, std::size_t other) const;
};

/// Trains each method on nine tenths of the examples and tests it on the rest, on the same seeded splits for all, with
/// near-duplicates on one side. As in the papers, every text gets the method's first class, and garbage is a class
/// like any other. Where texts have several labels, the graded answers count. Throws NoExamples or TooFewExamples.
[[nodiscard]] BenchReport compareMethods(const Engine& engine, const std::filesystem::path& archive,
                                         const BenchRequest& request, const JobControl& control);

} // namespace perigist
