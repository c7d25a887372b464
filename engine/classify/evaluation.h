#pragma once

#include "classify/grade.h"
#include "core/class_name.h"
#include "core/hash.h"

#include <cstdint>
#include <span>

namespace perigist {

/// What a classifier that had not seen a labelled text made of it.
struct Verdict {
    std::string name;
    Hash fingerprint = 0;
    std::vector<std::string> truth;
    Grading grading;
};

struct Rates {
    double precision = 0;
    double recall = 0;
    double f1 = 0;
};

struct ClassResult {
    std::string name;
    std::int64_t examples = 0; ///< With those of its subclasses, as are the rates.
    std::int64_t answers = 0;
    Rates rates;
    bool implied = false; ///< It has no examples of its own, and so is in no average.
};

struct Confusion {
    std::string truth;
    std::string answer;                ///< Empty for Unclassified.
    std::vector<std::size_t> verdicts; ///< Their indexes.

    /// A parent of the true class is a vague answer, but no wrong one.
    [[nodiscard]] bool isMistake() const { return !answer.empty() && !isWithinClass(truth, answer); }
};

struct Misfiled {
    std::size_t verdict = 0;
    Grade suggestion;
};

/// How the answers at one least grade trade off. Texts of the garbage class count only when they get a label.
struct Coverage {
    double answered = 0; ///< The share of texts with a label.
    double right = 0;    ///< The share of those whose first label is a true class, or above or below one.
};

struct Evaluation {
    std::int64_t examples = 0;
    double accuracy = 0;         ///< Of the likeliest class, answered or not.
    double calibrationError = 0; ///< Between its grade and its accuracy, in ten bins.
    Coverage coverage;
    std::int64_t garbage = 0; ///< Examples of the garbage class, and how many of them were Unclassified.
    std::int64_t garbageRejected = 0;
    Rates macro;
    Rates micro;
    std::vector<ClassResult> classes;  ///< By name.
    std::vector<Confusion> confusions; ///< The cells that are not empty, the diagonal too, by truth and answer.
    std::vector<Misfiled> misfiled;    ///< Surest first.
};

[[nodiscard]] Coverage coverageOf(std::span<const Verdict> verdicts, const std::string& garbageClass, float leastGrade);
[[nodiscard]] Evaluation evaluationOf(std::span<const Verdict> verdicts, const std::string& garbageClass,
                                      float leastGrade);

} // namespace perigist
