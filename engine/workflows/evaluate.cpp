#include "workflows/evaluate.h"

#include "archive/classifier_store.h"
#include "classify/methods.h"
#include "learn/folds.h"
#include "text/near_duplicates.h"
#include "workflows/example_reader.h"
#include "workflows/stored_classifier.h"

#include <absl/container/flat_hash_set.h>
#include <oneapi/tbb/parallel_for.h>

#include <map>

namespace perigist {
namespace {

template <typename Work>
void forEachIndex(std::size_t count, const JobControl& control, const Work& work) {
    tbb::parallel_for(std::uint32_t{0}, static_cast<std::uint32_t>(count), [&](std::uint32_t index) {
        control.throwIfStopped();
        work(index);
    });
}

void checkGarbageClass(const EvaluationRequest& request, const ExampleList& learned, const std::string& name) {
    if (request.changes.garbageClass && !name.empty() && !learned.empty()) {
        needClass(name, labelledSetOf(learned, name).classNames);
    }
}

/// Trained in memory.
class TrialClassifier {
public:
    TrialClassifier(const Engine& engine, const ExampleList& examples, const TrainingSettings& settings,
                    const JobControl& control) {
        const TrainingSet set = trainingSetOf(engine, examples, settings);
        if (set.classNames.empty()) {
            throw Error(Fault::NoExamples);
        }
        const Method& method = methodNamed(settings.method);
        const std::unique_ptr<Trainer> trainer = method.makeTrainer(settings);
        forEachIndex(examples.size(), control, [&](std::uint32_t number) {
            set.revisit(number, [&](const AnalyzedText& text) { trainer->observe(number, text); });
        });
        TrainedModel model = trainer->finish(set, control);
        parts_ = std::move(model.parts);
        classifier_.emplace(method.load(loaderOf(parts_)), Grader(set, settings.garbageClass, model.leftOut),
                            settings.bannedPhrases);
    }

    [[nodiscard]] const Classifier& operator*() const { return *classifier_; }

private:
    std::vector<ModelPart> parts_;
    std::optional<TrainedClassifier> classifier_;
};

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

std::vector<FoldItem> foldItemsOf(const Engine& engine, std::span<const StoredExample> examples,
                                  const JobControl& control) {
    std::vector<Sketch> sketches(examples.size());
    forEachIndex(examples.size(), control, [&](std::uint32_t index) {
        const Document document = unpackContent(examples[index].content);
        sketches[index] = sketchOf(engine.analyze(document));
    });
    std::map<std::string, std::uint32_t> strata;
    std::vector<FoldItem> items;
    for (const std::uint32_t group : groupNearDuplicates(sketches)) {
        items.push_back({strata.emplace(examples[items.size()].labels[0], strata.size()).first->second, group});
    }
    return items;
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

std::vector<StoredExample> readExamples(const Engine& engine, const EvaluationRequest& request,
                                        const std::string& garbageClass, const JobControl& control) {
    ExampleReader reader(engine, control);
    reader.readPaths(rootsOf(request.paths, request.options));
    return distinctExamples(std::move(reader.examples()), garbageClass);
}

/// The archive's renamed and merged classes have their old names in a test set from the same folders.
void renameAsTrained(Database& database, std::vector<StoredExample>& examples) {
    ExampleStore store(database);
    const std::vector<std::string> trained = classNamesOf(store.allLabels());
    const auto isTrained = [&](const std::string& label) { return std::ranges::binary_search(trained, label); };
    for (const ExampleSource& source : store.sources()) {
        const std::vector<ClassEdit> edits = store.editsOf(source.path);
        for (StoredExample& example : examples) {
            if (!edits.empty() && !std::ranges::all_of(example.labels, isTrained)) {
                for (const ClassEdit& edit : edits) {
                    example.labels = edit.appliedTo(example.labels);
                }
            }
        }
    }
    std::erase_if(examples, [](const StoredExample& example) { return example.labels.empty(); });
}

void warnOfOverlap(Database& database, std::span<const StoredExample> examples, const std::string& path,
                   const JobControl& control) {
    absl::flat_hash_set<Hash, KeyIsHash> learned;
    for (const StoredExample& example : ExampleStore(database).allLabels()) {
        learned.insert(example.fingerprint);
    }
    if (const auto seen = std::ranges::count_if(
            examples, [&](const StoredExample& one) { return learned.contains(one.fingerprint); });
        seen > 0) {
        control.notify({path, {Fault::SeenInTraining, {std::to_string(seen)}}, false});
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
    checkGarbageClass(request, listOf(examples), report.settings.garbageClass);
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
    std::vector<StoredExample> examples = readExamples(engine, request, report.settings.garbageClass, control);
    if (database && report.folds == 0) {
        renameAsTrained(*database, examples);
        warnOfOverlap(*database, examples, request.paths[0], control);
    }
    if (examples.empty()) {
        throw Error(Fault::NoExamples);
    }
    if (report.folds > 0) {
        checkGarbageClass(request, listOf(examples), report.settings.garbageClass);
        crossValidate(engine, examples, control, report);
    } else if (request.changes == SettingChanges()) {
        judge(engine, *StoredClassifier(engine, archive, StoredClassifier::Guard::Snapshot, control), listOf(examples),
              control, report.verdicts);
        report.settings.method = database && ClassifierStore(*database).model() ? report.settings.method : "";
    } else {
        const std::vector<StoredExample> learned =
            database ? ExampleStore(*database).allExcept({}) : std::vector<StoredExample>();
        checkGarbageClass(request, listOf(learned), report.settings.garbageClass);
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
