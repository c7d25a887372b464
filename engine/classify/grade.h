#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

namespace perigist {

struct Grade {
    std::string name;
    float probability = 0;

    bool operator==(const Grade&) const = default;
};

/// The likeliest classes of a text, and what an answer needs to know of them.
struct Grading {
    std::vector<Grade> grades;  ///< Likeliest first. Without the garbage class.
    bool answerable = false;    ///< Not if the text is garbage, or has no telling word that the classifier knows.
    bool severalLabels = false; ///< Whether the grades are of separate events, and so need not sum to 1.
};

struct Classification {
    std::vector<std::string> labels; ///< The answer, likeliest first. Empty for Unclassified.
    std::vector<Grade> grades;       ///< The likeliest classes, even then.
    float firstLabelGrade = 0;       ///< With its subclasses', which need not all be among those. It is not stored.
};

inline constexpr std::size_t usualGradeCount = 5;
/// An answer is chosen among this many classes, however many are shown, and those beyond them that have this grade:
/// many like subclasses may share their parent's.
inline constexpr std::size_t decidingGradeCount = 8;
inline constexpr float leastDecidingGrade = 0.005F;
inline constexpr std::size_t mostDecidingGrades = 200;
[[nodiscard]] std::span<const Grade> decidingAmong(std::span<const Grade> grades);

/// An answer raises the F-score if its chance is over half of that score, and good classifiers reach about 0.8.
inline constexpr float usualLeastGrade = 0.4F;

/// The labels whose grade, with their subclasses', reaches `leastGrade`. Where subclasses cannot be told apart their
/// parent is the answer, and where top-level classes cannot, there is none.
[[nodiscard]] std::vector<std::string> answerOf(const Grading& grading, float leastGrade);

/// The grade of a label with its subclasses'.
[[nodiscard]] float gradeOf(std::span<const Grade> grades, std::string_view label);

} // namespace perigist
