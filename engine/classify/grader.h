#pragma once

#include "classify/class_census.h"
#include "classify/grade.h"
#include "classify/topic_gate.h"

namespace perigist {

/// Turns raw scores into probabilities. Raw scores are far too sure, as overlapping n-grams count the same evidence
/// several times.
class Grader {
public:
    Grader(const TrainingSet& set, const std::string& garbageClass, std::span<const LeftOutExample> leftOut);
    /// Throws DamagedData.
    [[nodiscard]] static Grader unpack(std::string_view packed);
    [[nodiscard]] std::string pack() const;

    [[nodiscard]] const std::vector<std::string>& classNames() const { return census_.names(); }
    [[nodiscard]] Grading grade(const ClassScores& scores, std::string_view languageCode, std::size_t count) const;

private:
    struct Candidate;

    explicit Grader(ByteReader bytes);
    [[nodiscard]] std::vector<Candidate> candidatesOf(const ClassScores& text, std::size_t count) const;
    /// With the probabilities that they have if the text is on topic, likeliest first.
    [[nodiscard]] std::vector<Candidate> gradedCandidatesOf(const ClassScores& text, std::size_t count) const;
    [[nodiscard]] TopicFit fitOf(const ClassScores& text, std::span<const Candidate> graded,
                                 std::string_view languageCode) const;

    ClassCensus census_;
    ClassId garbage_ = 0; ///< Past the last class if there is none.
    std::vector<double> weights_;
    TopicGate gate_;
};

} // namespace perigist
