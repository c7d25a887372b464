#include "workflows/method_bench.h"

#include "archive/classifier_store.h"
#include "classify/evaluation.h"
#include "classify/methods.h"
#include "core/strings.h"
#include "learn/random.h"
#include "learn/significance.h"
#include "workflows/trial.h"

#include <numeric>
#include <set>

namespace perigist {
namespace {

constexpr std::uint32_t partsOfSplit = 10;

struct Split {
    ExampleList learned;
    ExampleList tested;
};

std::vector<MethodChoice> choicesOf(const BenchRequest& request) {
    std::vector<MethodChoice> choices(request.methods.begin(), request.methods.end());
    for (const Method& method : request.methods.empty() ? classifierMethods() : std::span<const Method>()) {
        choices.emplace_back(method.name);
    }
    return choices;
}

std::vector<std::string_view> usualPointsOf(const MethodChoice& choice, const std::string& name) {
    const MethodOption& option = *std::ranges::find(choice.method->options, name, &MethodOption::name);
    return option.choices.empty() ? split(option.curve, ',') : split(option.choices, '+');
}

/// A result for each method, or for each point of its curve.
BenchReport emptyReportFor(const BenchRequest& request) {
    const std::size_t equals = request.curve.find('=');
    BenchReport report{.curveOption = toAsciiLower(trimmed(std::string_view(request.curve).substr(0, equals)))};
    const auto add = [&](const MethodResult& result) {
        if (!std::ranges::contains(report.results, result.method, &MethodResult::method)) {
            report.results.push_back(result);
        }
    };
    std::set<std::string> optionNames;
    for (const MethodChoice& choice : choicesOf(request)) {
        for (const MethodOption& option : choice.method->options) {
            optionNames.emplace(option.name);
        }
        if (!choice.options.has(report.curveOption)) {
            add({choice.text()});
            continue;
        }
        for (const std::string_view value : equals == std::string::npos
                                                ? usualPointsOf(choice, report.curveOption)
                                                : split(std::string_view(request.curve).substr(equals + 1), ',')) {
            MethodChoice point = choice;
            point.options.set(report.curveOption, value);
            add({point.text(), choice.text(), point.options.text(report.curveOption)});
        }
    }
    if (!request.curve.empty() && !optionNames.contains(report.curveOption)) {
        throw optionNames.empty()
            ? Error(Fault::TakesNoOptions, {report.results[0].method})
            : Error(Fault::UnknownName, {report.curveOption, joined({optionNames.begin(), optionNames.end()}, ", ")});
    }
    return report;
}

Split randomSplitOf(std::span<const StoredExample> examples, std::span<const FoldItem> items, Random& random) {
    std::vector<std::uint32_t> places(items.size());
    std::iota(places.begin(), places.end(), 0);
    random.shuffle(places);
    std::vector<FoldItem> shuffled(items.size());
    std::uint32_t groups = 0;
    for (std::uint32_t index = 0; index < items.size(); ++index) {
        shuffled[places[index]] = {items[index].stratum, places[items[index].group]};
        groups += items[index].group == index ? 1 : 0;
    }
    if (groups < 2) {
        throw Error(Fault::TooFewExamples);
    }
    const std::vector<std::uint32_t> parts = assignFolds(shuffled, std::min(groups, partsOfSplit));
    const std::uint32_t testedPart = parts[random.below(parts.size())];
    Split split;
    for (std::size_t index = 0; index < items.size(); ++index) {
        (parts[places[index]] == testedPart ? split.tested : split.learned).push_back(&examples[index]);
    }
    return split;
}

Grading forcedChoiceOf(const TrainedClassifier& classifier, const AnalyzedText& text) {
    const ClassScores scores = classifier.scorer().score(text);
    Grading grading = classifier.grader().grade(scores, text.languageCode, decidingGradeCount);
    const std::string& first =
        classifier.grader().classNames()[std::ranges::max_element(scores.scores) - scores.scores.begin()];
    if (!grading.severalLabels) {
        grading = {{{first, 1}}, true};
    }
    return grading;
}

/// Adds to the result's sums.
void runOnSplit(const Engine& engine, const Split& split, TrainingSettings settings, const JobControl& control,
                MethodResult& result) {
    auto start = std::chrono::steady_clock::now();
    const auto lap = [&] {
        const auto now = std::chrono::steady_clock::now();
        return std::chrono::duration<double>(now - std::exchange(start, now)).count();
    };
    settings.method = result.method;
    const TrialClassifier classifier(engine, split.learned, settings, control);
    result.trainingSeconds += lap();
    std::vector<Verdict> verdicts(split.tested.size());
    forEachIndex(verdicts.size(), control, [&, analyze = ExampleAnalyzer(engine, settings)](std::uint32_t index) {
        verdicts[index].truth = split.tested[index]->labels;
        analyze(unpackContent(split.tested[index]->content),
                [&](const AnalyzedText& text) { verdicts[index].grading = forcedChoiceOf(*classifier, text); });
    });
    result.classifyingSeconds += lap();
    const Evaluation evaluation = evaluationOf(verdicts, {}, usualLeastGrade);
    result.macroFs.push_back(evaluation.macro.f1);
    result.accuracy += evaluation.accuracy;
}

void takeMeans(BenchReport& report) {
    for (MethodResult& result : report.results) {
        const Spread spread = spreadOf(result.macroFs);
        result.macroF = spread.mean;
        result.deviation = spread.deviation;
        for (double* sum : {&result.accuracy, &result.trainingSeconds, &result.classifyingSeconds}) {
            *sum /= static_cast<double>(result.macroFs.size());
        }
    }
    report.winner = std::ranges::max_element(report.results, {}, &MethodResult::macroF) - report.results.begin();
}

struct BenchData {
    TrainingSettings settings;
    std::vector<StoredExample> examples;
    std::vector<StoredExample> testSet;
};

BenchData dataFor(const Engine& engine, const std::filesystem::path& archive, const BenchRequest& request,
                  const JobControl& control) {
    const bool needsArchive = request.paths.empty() || !request.splits;
    std::optional<Database> database;
    if (needsArchive || std::filesystem::exists(archive)) {
        database.emplace(archive, Database::IfMissing::Fail);
    }
    BenchData data{request.changes.appliedTo(database ? ClassifierStore(*database).settings() : TrainingSettings())};
    if (needsArchive) {
        data.examples = distinctExamples(ExampleStore(*database).allExcept({}), data.settings.garbageClass);
    }
    if (!request.paths.empty()) {
        (needsArchive ? data.testSet : data.examples) =
            readLabelledTexts(engine, rootsOf(request.paths, request.options), data.settings.garbageClass, control);
    }
    if (!data.testSet.empty()) {
        adaptTestSet(*database, data.testSet, request.paths[0], control);
    }
    if (data.examples.empty() || (needsArchive && !request.paths.empty() && data.testSet.empty())) {
        throw Error(Fault::NoExamples);
    }
    checkGarbageClass(request.changes, listOf(data.examples), data.settings.garbageClass);
    return data;
}

} // namespace

std::optional<double> BenchReport::chanceOfNoDifference(std::size_t one, std::size_t other) const {
    return splits < 2 || one == other ? std::nullopt
                                      : std::optional(pairedTTest(results[one].macroFs, results[other].macroFs));
}

BenchReport compareMethods(const Engine& engine, const std::filesystem::path& archive, const BenchRequest& request,
                           const JobControl& control) {
    BenchReport report = emptyReportFor(request);
    const BenchData data = dataFor(engine, archive, request, control);
    report.examples = std::ssize(data.examples);
    report.splits = data.testSet.empty() ? request.splits.value_or(usualSplitCount) : 0;
    control.report({Stage::Evaluating, 0, 0});
    const std::vector<FoldItem> items =
        data.testSet.empty() ? foldItemsOf(engine, data.examples, control) : std::vector<FoldItem>();
    Random random(request.seed);
    const int rounds = std::max(report.splits, 1);
    std::int64_t runs = 0;
    const JobControl ofRun{control.stop, [&](const Progress& progress) {
                               const double done = static_cast<double>(runs) + std::max(progress.share, 0.0);
                               control.report({Stage::Evaluating, runs * report.tested,
                                               done / static_cast<double>(rounds * report.results.size())});
                           }};
    for (int round = 0; round < rounds; ++round) {
        const Split split = data.testSet.empty() ? randomSplitOf(data.examples, items, random)
                                                 : Split{listOf(data.examples), listOf(data.testSet)};
        report.tested = std::ssize(split.tested);
        for (MethodResult& result : report.results) {
            runOnSplit(engine, split, data.settings, ofRun, result);
            ++runs;
        }
    }
    takeMeans(report);
    return report;
}

} // namespace perigist
