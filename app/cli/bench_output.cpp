#include "bench_output.h"

#include "layout.h"

#include <format>

namespace perigist::cli {
namespace {

constexpr std::size_t benchBarWidth = 12;

std::string chanceText(std::optional<double> chance) {
    return chance ? std::format("{:.3f}", *chance) : "-";
}

std::string pairsText(const BenchReport& report) {
    std::string text = "\nThe p-value of each pair\n   ";
    for (std::size_t one = 0; one < report.results.size(); ++one) {
        text += std::format("{:>6}", one + 1);
    }
    for (std::size_t one = 0; one < report.results.size(); ++one) {
        text += std::format("\n{:>3}", one + 1);
        for (std::size_t other = 0; other < report.results.size(); ++other) {
            text += std::format("{:>6}", chanceText(report.chanceOfNoDifference(one, other)));
        }
    }
    return text + '\n';
}

} // namespace

std::string benchText(const BenchReport& report, bool allPairs) {
    std::size_t nameWidth = columnsOf("Method");
    for (const MethodResult& result : report.results) {
        nameWidth = std::max(nameWidth, result.method.size());
    }
    const std::string examples = counted(report.examples, "example", "examples");
    std::string text = report.splits == 0
                           ? std::format("Trained on {} and tested on {}.\n\n", examples, grouped(report.tested))
                           : std::format("{} of {}, each with a tenth of them to test on.\n\n",
                                         counted(report.splits, "random split", "random splits"), examples);
    constexpr std::string_view row = "{:>3} {} {:>7} {:<5} {:>8} {:>6} {:>8} {:>8}  {}\n";
    text += std::format(row, "", fitted("Method", nameWidth), "Macro F", "", "Accuracy", "p", "Train", "Classify", "");
    for (std::size_t index = 0; index < report.results.size(); ++index) {
        const MethodResult& result = report.results[index];
        text += std::format(
            row, index + 1, fitted(result.method, nameWidth), std::format("{:.1f}", 100 * result.macroF),
            report.splits < 2 ? "" : std::format("±{:.1f}", 100 * result.deviation),
            std::format("{:.1f}", 100 * result.accuracy), chanceText(report.chanceOfNoDifference(index, report.winner)),
            std::format("{:.2f} s", result.trainingSeconds), std::format("{:.2f} s", result.classifyingSeconds),
            bar(result.macroF, benchBarWidth));
    }
    if (report.splits > 1) {
        text += "\np is from a paired t-test against the winner. Above 0.05, the gap may be chance.\n";
        text += allPairs ? pairsText(report) : "";
    }
    return text + "\nTo use the winner: perigist train --method " + report.results[report.winner].method + '\n';
}

Json benchJson(const BenchReport& report) {
    Json methods = Json::array();
    for (std::size_t index = 0; const MethodResult& result : report.results) {
        Json chances = Json::array();
        for (std::size_t other = 0; other < report.results.size(); ++other) {
            const std::optional<double> chance = report.chanceOfNoDifference(index, other);
            chances.push_back(chance ? Json(rounded(*chance)) : Json());
        }
        methods.push_back(
            {{"method", result.method},
             {"curve", result.curve.empty()
                           ? Json()
                           : Json{{"of", result.curve}, {"option", report.curveOption}, {"value", result.point}}},
             {"macro_f", rounded(result.macroF)},
             {"deviation", rounded(result.deviation)},
             {"macro_f_by_split", arrayOf(result.macroFs, [](double one) { return Json(rounded(one)); })},
             {"accuracy", rounded(result.accuracy)},
             {"train_seconds", rounded(result.trainingSeconds)},
             {"classify_seconds", rounded(result.classifyingSeconds)},
             {"p", chances}});
        ++index;
    }
    return {{"examples", report.examples},
            {"tested", report.tested},
            {"splits", report.splits == 0 ? Json() : Json(report.splits)},
            {"winner", report.results[report.winner].method},
            {"methods", methods}};
}

} // namespace perigist::cli
