#include "workflows/evaluate.h"

#include "archive/classifier_store.h"
#include "workflows/stored_classifier.h"
#include "workflows/trial.h"

namespace perigist {
namespace {

void judge(const Engine& engine, const Classifier& classifier, const ExampleList& examples, const JobControl& control,
           std::vector<Verdict>& verdicts) {
    const std::size_t first = verdicts.size();
    verdicts.resize(first + examples.size());
    forEachIndex(examples.size(), control, [&](std::uint32_t index) {
        const StoredExample& example = *examples[index];
        const Document document = unpackContent(example.content);
        verdicts[first + index] = {example.name, example.fingerprint, example.labels,
                                   classifier.grade(engine.analyze(document))};
    });
}

void crossValidate(const Engine& engine, std::span<const StoredExample> examples, const JobControl& control,
                   EvaluationReport& report) {
    control.report({Stage::Evaluating, 0, 0});
    const std::vector<FoldItem> items = foldItemsOf(engine, examples, control);
    for (std::uint32_t index = 0; index < items.size(); ++index) {
        report.nearDuplicates += items[index].group == index ? 0 : 1;
    }
    report.folds = static_cast<int>(std::min<std::int64_t>(report.folds, std::ssize(items) - report.nearDuplicates));
    if (report.folds < 2) {
        throw Error(Fault::TooFewExamples);
    }
    const std::vector<std::uint32_t> folds = assignFolds(items, report.folds);
    for (int fold = 0; fold < report.folds; ++fold) {
        std::array<ExampleList, 2> learnedAndHeld;
        for (std::size_t index = 0; index < examples.size(); ++index) {
            learnedAndHeld[std::cmp_equal(folds[index], fold) ? 1 : 0].push_back(&examples[index]);
        }
        const JobControl ofFold{control.stop, [&](const Progress& progress) {
                                    control.report({Stage::Evaluating, std::ssize(report.verdicts),
                                                    (fold + std::max(progress.share, 0.0)) / report.folds});
                                }};
        judge(engine, *TrialClassifier(engine, learnedAndHeld[0], report.settings, ofFold), learnedAndHeld[1], control,
              report.verdicts);
    }
}

EvaluationReport reportFor(Database* database, const EvaluationRequest& request) {
    EvaluationReport report{.folds = request.folds.value_or(request.paths.empty() ? usualFoldCount : 0)};
    if (database != nullptr) {
        report.settings = ClassifierStore(*database).settings();
        report.leastGrade = ClassifierStore(*database).leastGrade();
    }
    report.settings = request.changes.appliedTo(report.settings);
    return report;
}

EvaluationReport evaluateOwnExamples(const Engine& engine, const std::filesystem::path& archive,
                                     const EvaluationRequest& request, const JobControl& control) {
    Database database(archive, Database::IfMissing::Fail);
    ClassifierStore store(database);
    std::optional<Transaction> transaction(std::in_place, database, Transaction::Kind::Read);
    EvaluationReport report = reportFor(&database, request);
    const Hash model = store.amendedVersion();
    const bool asTrained = model != 0 && report.settings == store.settings();
    const std::vector<StoredExample> examples =
        distinctExamples(ExampleStore(database).allExcept({}), report.settings.garbageClass);
    transaction.reset();
    if (examples.empty()) {
        throw Error(Fault::NoExamples);
    }
    checkGarbageClass(request.changes, listOf(examples), report.settings.garbageClass);
    crossValidate(engine, examples, control, report);
    if (asTrained) {
        transaction.emplace(database, Transaction::Kind::Write);
        store.saveVerdicts({model, report.verdicts});
        transaction->commit();
    }
    return report;
}

EvaluationReport evaluatePaths(const Engine& engine, const std::filesystem::path& archive,
                               const EvaluationRequest& request, const JobControl& control) {
    std::optional<Database> database;
    if (std::filesystem::exists(archive)) {
        database.emplace(archive, Database::IfMissing::Fail);
    }
    EvaluationReport report = reportFor(database ? &*database : nullptr, request);
    std::vector<StoredExample> examples =
        readLabelledTexts(engine, rootsOf(request.paths, request.options), report.settings.garbageClass, control);
    if (database && report.folds == 0) {
        adaptTestSet(*database, examples, request.paths[0], control);
    }
    if (examples.empty()) {
        throw Error(Fault::NoExamples);
    }
    if (report.folds > 0) {
        checkGarbageClass(request.changes, listOf(examples), report.settings.garbageClass);
        crossValidate(engine, examples, control, report);
    } else if (request.changes == SettingChanges()) {
        judge(engine, *StoredClassifier(engine, archive, StoredClassifier::Guard::Snapshot, control), listOf(examples),
              control, report.verdicts);
        report.settings.method = database && ClassifierStore(*database).model() ? report.settings.method : "";
    } else {
        const std::vector<StoredExample> learned =
            database ? ExampleStore(*database).allExcept({}) : std::vector<StoredExample>();
        checkGarbageClass(request.changes, listOf(learned), report.settings.garbageClass);
        judge(engine, *TrialClassifier(engine, listOf(learned), report.settings, control), listOf(examples), control,
              report.verdicts);
    }
    return report;
}

} // namespace

EvaluationReport evaluate(const Engine& engine, const std::filesystem::path& archive, const EvaluationRequest& request,
                          const JobControl& control) {
    return (request.paths.empty() ? evaluateOwnExamples : evaluatePaths)(engine, archive, request, control);
}

} // namespace perigist
