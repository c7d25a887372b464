#include "workflows/train.h"

#include "archive/job_lock.h"
#include "classify/methods.h"
#include "core/class_name.h"
#include "core/strings.h"
#include "formats/input_file.h"
#include "workflows/example_reader.h"
#include "workflows/refresh.h"

namespace perigist {
namespace {

TrainReport describe(const TrainingSet& set, const TrainingSettings& settings) {
    TrainReport report{.method = settings.method};
    for (const std::string& name : set.classNames) {
        report.classes.push_back({name});
    }
    for (const LabelledExample& example : set.examples) {
        report.examples += example.classes.empty() ? 0 : 1;
        for (const ClassId id : example.classes) {
            ++report.classes[id].examples;
        }
    }
    return report;
}

/// Of the content, so that training again on the same examples leaves every document up to date.
Hash versionOf(const std::string& method, std::span<const ModelPart> parts) {
    Hash version = hashBytes(method);
    for (const ModelPart& part : parts) {
        version = hashBytes(part.bytes, chainHash(version, part.number));
    }
    return version;
}

TrainReport buildClassifier(const Engine& engine, Database& database, const TrainRequest& request,
                            const JobControl& control) {
    TrainingStore store(database);
    TrainingSettings settings = store.classifierInfo().value_or(ClassifierInfo()).settings;
    settings.method = request.method.value_or(settings.method);
    settings.ngrams = request.ngrams.value_or(settings.ngrams);
    settings.garbageClass = tidyClassName(request.garbageClass.value_or(settings.garbageClass));
    const std::unique_ptr<Trainer> trainer = makeTrainer(settings);

    ExampleReader reader(engine, *trainer, control);
    const std::vector<std::string> sources =
        reader.readPaths(rootsOf(request.paths, request.options), canonicalPath(database.path().string()));
    const std::size_t newExamples = reader.examples().size();
    reader.addStored(store.examplesExcept(sources));
    const TrainingSet set = reader.trainingSet();
    if (request.garbageClass && !settings.garbageClass.empty() &&
        !std::ranges::binary_search(set.classNames, settings.garbageClass)) {
        throw Error(Fault::UnknownName, {settings.garbageClass, joined(set.classNames, ", ")});
    }
    const std::vector<ModelPart> parts = trainer->finish(set, control);

    control.throwIfStopped();
    Transaction transaction(database, Transaction::Kind::Write);
    for (const std::string& source : sources) {
        store.removeExamples(source);
    }
    for (const ExampleReader::Numbered& one : std::span(reader.examples()).first(newExamples)) {
        store.addExample(one.example);
    }
    store.replaceClassifier({settings, versionOf(settings.method, parts)}, parts);
    transaction.commit();
    return describe(set, settings);
}

} // namespace

TrainReport train(const Engine& engine, const std::filesystem::path& archive, const TrainRequest& request,
                  const JobControl& control) {
    Database database(archive, Database::IfMissing::Create);
    const auto lock = lockForJob(database.path(), control);
    TrainReport report = buildClassifier(engine, database, request, control);
    const ArchiveAnalyst analyst(engine, archive, ArchiveAnalyst::Guard::JobLock);
    report.reclassified = refreshStale(database, analyst, Staleness::Any, control);
    return report;
}

} // namespace perigist
