#include "class_json.h"

#include "class_text.h"

namespace perigist::cli {
namespace {

Json toJson(const std::vector<WeighedPhrase>& phrases) {
    return arrayOf(
        phrases, [](const WeighedPhrase& one) { return Json{{"phrase", one.text}, {"weight", rounded(one.weight)}}; });
}

Json toJson(const Rates& rates) {
    return {{"precision", rounded(rates.precision)}, {"recall", rounded(rates.recall)}, {"f1", rounded(rates.f1)}};
}

} // namespace

Json toJson(const ClassSizes& sizes) {
    return arrayOf(sizes.classes, [](const ClassSize& one) {
        return Json{{"name", one.name}, {"examples", one.examples}, {"warning", nameOrNull(warningText(one.warning))}};
    });
}

Json toJson(const ClassListing& listing) {
    const ClassesState& state = listing.state;
    Json classes = toJson(state.sizes);
    for (std::size_t index = 0; index < listing.phrases.size(); ++index) {
        classes[index]["phrases"] = toJson(listing.phrases[index]);
    }
    return {{"trained", state.trained},
            {"examples", state.sizes.examples},
            {"corrections", state.lessons},
            {"classes", classes},
            {"method", state.settings.method},
            {"recipe", nameOrNull(state.recipe)},
            {"rules", listing.rules ? Json(*listing.rules) : Json()},
            {"ngrams", state.settings.ngrams},
            {"garbage", nameOrNull(state.settings.garbageClass)},
            {"min_grade", rounded(state.leastGrade)},
            {"banned", state.settings.bannedPhrases},
            {"sources", arrayOf(state.sources, [](const ExampleSource& one) {
                 return Json{{"path", one.path}, {"examples", one.examples}};
             })}};
}

Json toJson(const std::vector<Explanation>& explanations) {
    return arrayOf(explanations, [](const Explanation& one) {
        const auto neighbour = [](const Neighbour& near) {
            return Json{{"id", near.name}, {"opening", near.opening}, {"similarity", rounded(near.similarity)}};
        };
        return Json{{"name", one.name},
                    {"for", toJson(one.inFavour)},
                    {"against", toJson(one.against)},
                    {"neighbours", arrayOf(one.grounds.neighbours, neighbour)},
                    {"voters", one.grounds.voters},
                    {"rule", nameOrNull(one.grounds.rule)}};
    });
}

Json toJson(const EvaluationReport& report) {
    const std::string& garbage = report.settings.garbageClass;
    const Evaluation result = evaluationOf(report.verdicts, garbage, report.leastGrade);
    const auto ofClass = [](const ClassResult& one) {
        Json json{{"name", one.name}, {"examples", one.examples}, {"answers", one.answers}, {"implied", one.implied}};
        json.update(toJson(one.rates));
        return json;
    };
    const auto cell = [](const Confusion& one) {
        return Json{{"class", one.truth}, {"answer", nameOrNull(one.answer)}, {"examples", one.verdicts.size()}};
    };
    const auto misfiled = [&](const Misfiled& one) {
        const Verdict& verdict = report.verdicts[one.verdict];
        return Json{{"id", verdict.name},
                    {"labels", verdict.truth},
                    {"suggested", one.suggestion.name},
                    {"grade", rounded(one.suggestion.probability)}};
    };
    const auto tradeOff = [&](float leastGrade) {
        const Coverage coverage = coverageOf(report.verdicts, garbage, leastGrade);
        return Json{{"min_grade", rounded(leastGrade)},
                    {"answered", rounded(coverage.answered)},
                    {"right", rounded(coverage.right)}};
    };
    return {{"method", nameOrNull(report.settings.method)},
            {"examples", result.examples},
            {"folds", report.folds == 0 ? Json() : Json(report.folds)},
            {"near_duplicates", report.nearDuplicates},
            {"accuracy", rounded(result.accuracy)},
            {"calibration_error", rounded(result.calibrationError)},
            {"min_grade", rounded(report.leastGrade)},
            {"answered", rounded(result.coverage.answered)},
            {"right", rounded(result.coverage.right)},
            {"garbage", {{"examples", result.garbage}, {"rejected", result.garbageRejected}}},
            {"macro", toJson(result.macro)},
            {"micro", toJson(result.micro)},
            {"classes", arrayOf(result.classes, ofClass)},
            {"confusion", arrayOf(result.confusions, cell)},
            {"misfiled", arrayOf(result.misfiled, misfiled)},
            {"coverage", arrayOf(shownLeastGrades, tradeOff)}};
}

} // namespace perigist::cli
