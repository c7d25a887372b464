#include "classify/evaluation.h"

#include "core/class_name.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace perigist {
namespace {

/// An example looks misfiled when another class leads its own by this much.
constexpr float misfiledLead = 0.6F;

using Names = std::vector<std::string>;

double ratio(double part, double whole) {
    return whole > 0 ? part / whole : 0;
}

bool holdsWithin(const Names& names, const std::string& ancestor) {
    return std::ranges::any_of(names, [&](const std::string& name) { return isWithinClass(name, ancestor); });
}

Names onTopicTruthOf(const Verdict& verdict, const std::string& garbageClass) {
    Names truth = verdict.truth;
    std::erase(truth, garbageClass);
    return truth;
}

struct Counts {
    double examples = 0;
    double answers = 0;
    double hits = 0;
    bool hasOwn = false;

    [[nodiscard]] Rates rates() const {
        return {ratio(hits, answers), ratio(hits, examples), ratio(2 * hits, answers + examples)};
    }
};

class Scorecard {
public:
    void add(std::size_t index, const Verdict& verdict, const Names& truth, const Names& answer) {
        countClasses(truth, answer);
        countCells(index, verdict.truth, answer);
        if (truth.empty()) {
            ++result_.garbage;
            result_.garbageRejected += answer.empty() ? 1 : 0;
        } else if (!verdict.grading.grades.empty()) {
            gradeLikeliest(index, verdict.grading, truth);
        }
        ++result_.examples;
    }

    Evaluation take() && {
        const auto onTopic = static_cast<double>(result_.examples - result_.garbage);
        result_.accuracy = ratio(right_, onTopic);
        for (const double excess : excessGrade_) {
            result_.calibrationError += ratio(std::abs(excess), onTopic);
        }
        result_.micro = all_.rates();
        const auto own =
            static_cast<double>(std::ranges::count_if(classes_, [](const auto& one) { return one.second.hasOwn; }));
        for (const auto& [name, counts] : classes_) {
            const Rates rates = counts.rates();
            result_.classes.push_back(
                {name, std::lround(counts.examples), std::lround(counts.answers), rates, !counts.hasOwn});
            if (counts.hasOwn) {
                result_.macro.precision += rates.precision / own;
                result_.macro.recall += rates.recall / own;
                result_.macro.f1 += rates.f1 / own;
            }
        }
        for (auto& [cell, verdicts] : cells_) {
            result_.confusions.push_back({cell.first, cell.second, std::move(verdicts)});
        }
        std::ranges::stable_sort(result_.misfiled, std::greater(),
                                 [](const Misfiled& one) { return one.suggestion.probability; });
        return std::move(result_);
    }

private:
    void countClasses(const Names& truth, const Names& answer) {
        for (const std::string& name : withAncestors(truth)) {
            ++classes_[name].examples;
        }
        for (const std::string& name : withAncestors(answer)) {
            ++classes_[name].answers;
            classes_[name].hits += holdsWithin(truth, name) ? 1 : 0;
        }
        for (const std::string& name : truth) {
            classes_[name].hasOwn = true;
            ++all_.examples;
            all_.hits += holdsWithin(answer, name) ? 1 : 0;
        }
        // The parent of a true class leaves that class unfound, but is not wrong.
        all_.answers += static_cast<double>(std::ranges::count_if(answer, [&](const std::string& name) {
            return std::ranges::contains(truth, name) || !holdsWithin(truth, name);
        }));
    }

    /// A class that was missed is confused with each wrong label, or else with Unclassified.
    void countCells(std::size_t index, const Names& truth, const Names& answer) {
        Names wrong = answer;
        std::erase_if(wrong, [&](const std::string& name) { return std::ranges::contains(truth, name); });
        if (wrong.empty()) {
            wrong.emplace_back();
        }
        for (const std::string& name : truth) {
            for (const std::string& given : std::ranges::contains(answer, name) ? Names{name} : wrong) {
                cells_[{name, given}].push_back(index);
            }
        }
    }

    void gradeLikeliest(std::size_t index, const Grading& grading, const Names& truth) {
        const Grade& likeliest = grading.grades[0];
        const double right = std::ranges::contains(truth, likeliest.name) ? 1 : 0;
        const auto bin = static_cast<std::size_t>(likeliest.probability * static_cast<float>(excessGrade_.size()));
        right_ += right;
        excessGrade_[std::min(bin, excessGrade_.size() - 1)] += likeliest.probability - right;
        const auto trails = [&](const std::string& name) {
            return likeliest.probability - gradeOf(grading.grades, name) >= misfiledLead;
        };
        if (grading.answerable && std::ranges::all_of(truth, trails)) {
            result_.misfiled.push_back({index, likeliest});
        }
    }

    Evaluation result_;
    std::map<std::string, Counts> classes_;
    std::map<std::pair<std::string, std::string>, std::vector<std::size_t>> cells_;
    Counts all_;
    double right_ = 0;
    std::array<double, 10> excessGrade_{};
};

} // namespace

Coverage coverageOf(std::span<const Verdict> verdicts, const std::string& garbageClass, float leastGrade) {
    double onTopic = 0;
    double answeredOnTopic = 0;
    double answered = 0;
    double right = 0;
    for (const Verdict& verdict : verdicts) {
        const Names truth = onTopicTruthOf(verdict, garbageClass);
        const Names answer = answerOf(verdict.grading, leastGrade);
        onTopic += truth.empty() ? 0 : 1;
        if (!answer.empty()) {
            ++answered;
            answeredOnTopic += truth.empty() ? 0 : 1;
            const auto agrees = [&](const std::string& name) {
                return isWithinClass(name, answer[0]) || isWithinClass(answer[0], name);
            };
            right += std::ranges::any_of(truth, agrees) ? 1 : 0;
        }
    }
    return {ratio(answeredOnTopic, onTopic), ratio(right, answered)};
}

Evaluation evaluationOf(std::span<const Verdict> verdicts, const std::string& garbageClass, float leastGrade) {
    Scorecard scorecard;
    for (std::size_t index = 0; index < verdicts.size(); ++index) {
        const Verdict& verdict = verdicts[index];
        scorecard.add(index, verdict, onTopicTruthOf(verdict, garbageClass), answerOf(verdict.grading, leastGrade));
    }
    Evaluation evaluation = std::move(scorecard).take();
    evaluation.coverage = coverageOf(verdicts, garbageClass, leastGrade);
    return evaluation;
}

} // namespace perigist
