#include "workflows/train.h"

#include "archive/classifier_store.h"
#include "archive/job_lock.h"
#include "archive/opening.h"
#include "archive/purge.h"
#include "classify/methods.h"
#include "text/decoding.h"
#include "text/unicode.h"
#include "text/word_scanner.h"
#include "workflows/example_update.h"
#include "workflows/refresh.h"

namespace perigist {
namespace {

/// Every start of a classifier analyses its pending lessons, so their number is bounded.
constexpr std::size_t mostPendingLessons = 200;

std::string tidyPhrase(const std::string& typed) {
    std::string phrase = collapseSpace(toNfc(toValidUtf8(typed)));
    if (scanWords(phrase).empty()) {
        throw Error(Fault::EmptyName);
    }
    return phrase;
}

TrainingSettings settingsFor(ClassifierStore& store, const TrainRequest& request) {
    TrainingSettings settings = store.settings();
    for (const std::string& path : request.archives) {
        Database other(path, Database::IfMissing::Fail);
        const TrainingSettings theirs = ClassifierStore(other).settings();
        settings = store.model() ? SettingChanges{.ban = theirs.bannedPhrases}.appliedTo(settings)
                                 : SettingChanges{.ban = settings.bannedPhrases}.appliedTo(theirs);
        settings.garbageClass = settings.garbageClass.empty() ? theirs.garbageClass : settings.garbageClass;
    }
    for (const ClassEdit& edit : request.edits) {
        // Garbage that is merged into a real class is garbage no more, and must not make that class so.
        const bool ends = edit.merges && edit.from == settings.garbageClass && !isWithinClass(edit.to, edit.from);
        settings.garbageClass = ends ? "" : joined(edit.appliedTo({settings.garbageClass}), "");
    }
    return request.changes.appliedTo(settings);
}

/// It writes nothing until the new model is ready.
TrainReport buildClassifier(const Engine& engine, Database& database, const TrainRequest& request,
                            const JobControl& control) {
    ClassifierStore store(database);
    const bool wasTrained = store.model().has_value();
    const TrainingSettings settings = settingsFor(store, request);
    const std::unique_ptr<Trainer> trainer = trainerFor(settings);
    ExampleReader reader(
        engine, control,
        [&, analyze = ExampleAnalyzer(engine, settings)](std::uint32_t number, const Document& document) {
            analyze(document, [&](const AnalyzedText& text) { trainer->observe(number, text); });
        });
    ExampleUpdate update(database, request, settings.garbageClass, reader, control);

    const TrainingSet set = trainingSetOf(engine, reader.byNumber(), settings);
    const bool takesAway = wasTrained || !request.forget.empty() || !request.edits.empty();
    if (set.classNames.empty() && (!takesAway || !request.paths.empty())) {
        throw Error(Fault::NoExamples);
    }
    if (request.changes.garbageClass && !settings.garbageClass.empty()) {
        needClass(settings.garbageClass, set.classNames);
    }
    const bool learns = !set.classNames.empty();
    const TrainedModel model = learns ? trainer->finish(set, control) : TrainedModel();
    const std::string grader = learns ? Grader(set, settings.garbageClass, model.leftOut).pack() : "";
    control.throwIfStopped();

    std::optional<float> leastGrade;
    if (!wasTrained && !request.archives.empty()) {
        Database other(request.archives.back(), Database::IfMissing::Fail);
        leastGrade = ClassifierStore(other).leastGrade();
    }
    const auto addBytes = [](std::size_t sum, const ModelPart& part) { return sum + part.bytes.size(); };
    const DirectWriting direct(database, std::ranges::fold_left(model.parts, std::size_t{0}, addBytes));
    Transaction transaction(database, Transaction::Kind::Write);
    update.save();
    if (settings != store.settings() || update.changesExamples()) {
        store.removeVerdicts();
    }
    store.saveSettings(settings);
    if (leastGrade) {
        store.saveLeastGrade(*leastGrade);
    }
    if (learns) {
        store.replaceModel({modelVersionOf(settings.method, model.parts, grader), engine.wordsVersion(), model.recipe},
                           model.parts, grader);
    } else {
        store.removeModel();
    }
    transaction.commit();
    return {sizesOf(set), settings.method, model.recipe};
}

} // namespace

TrainingSettings SettingChanges::appliedTo(TrainingSettings settings) const {
    settings.method = MethodChoice(method.value_or(settings.method)).text();
    settings.ngrams = ngrams.value_or(settings.ngrams);
    settings.garbageClass = tidyClassName(garbageClass.value_or(settings.garbageClass));
    std::vector<std::string>& banned = settings.bannedPhrases;
    const auto remove = [&](const std::string& phrase) {
        return std::erase_if(banned, [&](const std::string& one) { return foldWord(one) == foldWord(phrase); });
    };
    for (const std::string& typed : unban) {
        if (remove(tidyPhrase(typed)) == 0) {
            throw Error(Fault::UnknownName, {typed, joined(banned, ", ")});
        }
    }
    for (const std::string& typed : ban) {
        remove(tidyPhrase(typed));
        banned.push_back(tidyPhrase(typed));
    }
    std::ranges::sort(banned);
    return settings;
}

TrainReport train(const Engine& engine, const std::filesystem::path& archive, const TrainRequest& request,
                  const JobControl& control) {
    const bool adds = !request.paths.empty() || !request.archives.empty();
    Database database(archive, adds ? Database::IfMissing::Create : Database::IfMissing::Fail);
    const auto lock = lockForJob(database.path(), control);
    TrainReport report = buildClassifier(engine, database, request, control);
    const ArchiveAnalyst analyst(engine, archive, control);
    report.reclassified = refreshStale(database, analyst, Staleness::Any, control);
    return report;
}

bool isTrainingDue(const Engine& engine, Database& database) {
    ClassifierStore store(database);
    const std::optional<ModelInfo> model = store.model();
    if (!model) {
        return false;
    }
    const std::vector<Lesson> pending = ExampleStore(database).pendingLessons();
    const std::size_t limit = methodOf(store.settings()).amend != nullptr ? mostPendingLessons : 0;
    // The words of a removed document must leave the model, and its lesson can go only then.
    return model->analysis != engine.wordsVersion() || pending.size() > limit ||
           (isPurgePending(database) && std::ranges::any_of(pending, [](const Lesson& one) { return !one.labels; }));
}

void retrainIfDue(const Engine& engine, Database& database, const JobControl& control) {
    if (isTrainingDue(engine, database)) {
        buildClassifier(engine, database, {}, control);
    }
    ExampleStore(database).dropSpentLessons();
}

ClassSizes previewClasses(const Engine& engine, const std::filesystem::path& archive, std::span<const InputRoot> paths,
                          const JobControl& control) {
    ExampleReader reader(engine, control);
    const std::vector<std::string> sources = reader.readPaths(paths, canonicalPath(archive.string()));
    if (std::filesystem::exists(archive)) {
        Database database(archive, Database::IfMissing::Fail);
        for (const std::string& source : sources) {
            repeatEdits(ExampleStore(database).editsOf(source), source, reader.examples());
        }
    }
    if (reader.examples().empty()) {
        throw Error(Fault::NoExamples);
    }
    return sizesOf(labelledSetOf(reader.byNumber(), {}));
}

} // namespace perigist
