#include "classify/grade.h"

#include "core/class_name.h"

#include <algorithm>
#include <span>

namespace perigist {
namespace {

struct Branch {
    std::string_view name;
    float probability = 0;
};

/// The classes directly below `parent`, each with the grades of all below it, likeliest first. The parent's own grade
/// competes with them.
std::vector<Branch> branchesOf(std::span<const Grade> grades, std::string_view parent) {
    std::vector<Branch> branches;
    for (const Grade& grade : grades) {
        if (!parent.empty() && !isWithinClass(grade.name, parent)) {
            continue;
        }
        const std::string_view name = std::string_view(grade.name).substr(0, grade.name.find('/', parent.size() + 1));
        const auto known = std::ranges::find(branches, name, &Branch::name);
        (known == branches.end() ? branches.emplace_back(Branch{name}) : *known).probability += grade.probability;
    }
    std::ranges::stable_sort(branches, std::greater(), &Branch::probability);
    return branches;
}

/// Goes down the tree of classes for as long as one branch is likely enough and clearly ahead.
std::string_view deepestClearClass(std::span<const Grade> grades, float leastGrade) {
    // 58 to 42 by default. Someone who wants every text labelled gets that.
    const float leastLead = 1 + std::min(leastGrade, 0.5F);
    std::string_view chosen;
    for (;;) {
        const std::vector<Branch> branches = branchesOf(grades, chosen);
        if (branches.empty() || branches[0].name == chosen || branches[0].probability < leastGrade ||
            (branches.size() > 1 && branches[0].probability < leastLead * branches[1].probability)) {
            return chosen;
        }
        chosen = branches[0].name;
    }
}

std::vector<std::string> severalLabelsOf(std::span<const Grade> grades, float leastGrade) {
    std::vector<std::string> labels;
    for (const Grade& grade : grades) {
        // A low bar is for labelling more texts, not for giving each text every label.
        if (grade.probability >= (labels.empty() ? leastGrade : std::max(leastGrade, usualLeastGrade))) {
            labels.push_back(grade.name);
        }
    }
    const std::vector<std::string> all = labels;
    std::erase_if(labels, [&](const std::string& label) {
        return std::ranges::any_of(all,
                                   [&](const std::string& one) { return one != label && isWithinClass(one, label); });
    });
    return labels;
}

} // namespace

std::span<const Grade> decidingAmong(std::span<const Grade> grades) {
    std::size_t count = std::min(grades.size(), decidingGradeCount);
    while (count < std::min(grades.size(), mostDecidingGrades) && grades[count].probability >= leastDecidingGrade) {
        ++count;
    }
    return grades.first(count);
}

std::vector<std::string> answerOf(const Grading& grading, float leastGrade) {
    if (!grading.answerable) {
        return {};
    }
    const std::span<const Grade> grades = decidingAmong(grading.grades);
    if (grading.severalLabels) {
        if (std::vector<std::string> labels = severalLabelsOf(grades, leastGrade); !labels.empty()) {
            return labels;
        }
    }
    const std::string_view label = deepestClearClass(grades, leastGrade);
    return label.empty() ? std::vector<std::string>() : std::vector{std::string(label)};
}

float gradeOf(std::span<const Grade> grades, std::string_view label) {
    float sum = 0;
    for (const Grade& grade : grades) {
        sum += isWithinClass(grade.name, label) ? grade.probability : 0;
    }
    return std::min(sum, 1.0F);
}

} // namespace perigist
