#pragma once

#include "classify/trainer.h"
#include "core/bytes.h"

#include <optional>

namespace perigist {

/// What a method makes of one text, before calibration.
struct ClassScores {
    std::vector<float> scores; ///< By class; higher is likelier.
    float known = 0;           ///< The length of the text's vector, over the features that the method knows.
    float total = 0;           ///< The same over all its features.
    bool knowsContent = false; ///< Whether a known feature is a word that can tell a topic.
};

/// The scores that an example gets from a classifier that has not seen it.
struct LeftOutExample {
    ClassScores scores;
    std::vector<ClassId> classes;
};

/// Turns raw scores into probabilities, and those into an answer. Raw scores are far too sure, as overlapping
/// n-grams count the same evidence several times.
class Grader {
public:
    Grader(const TrainingSet& set, const std::string& garbageClass, std::span<const LeftOutExample> leftOut);
    explicit Grader(ByteReader& bytes);
    void write(ByteWriter& bytes) const;

    [[nodiscard]] Classification grade(const ClassScores& scores, std::size_t gradeCount) const;

private:
    std::vector<std::string> names_;
    std::vector<float> sizes_; ///< Of each class, as a bias where documents have several labels; else 0.
    std::vector<double> weights_;
    ClassId garbage_ = 0; ///< Past the last class if there is none.
    bool severalLabels_ = false;
};

/// The examples to calibrate on: a bounded sample, chosen by content.
[[nodiscard]] std::vector<std::uint32_t> calibrationSample(const TrainingSet& set);

} // namespace perigist
