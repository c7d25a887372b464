#include "workflows/train.h"

#include "archive/classifier_store.h"
#include "archive/job_lock.h"
#include "archive/opening.h"
#include "archive/purge.h"
#include "archive/source_store.h"
#include "classify/methods.h"
#include "text/decoding.h"
#include "text/unicode.h"
#include "text/word_scanner.h"
#include "workflows/example_reader.h"
#include "workflows/refresh.h"

#include <set>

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

/// One run of training. It writes nothing until the new model is ready.
class Training {
public:
    Training(const Engine& engine, Database& database, const TrainRequest& request, const JobControl& control)
        : engine_(engine), database_(database), request_(request), control_(control), settings_(chooseSettings()),
          trainer_(trainerFor(settings_)), analyze_(engine, settings_),
          reader_(engine, control, [this](std::uint32_t number, const Document& document) {
              analyze_(document, [&](const AnalyzedText& text) { trainer_->observe(number, text); });
          }) {}

    TrainReport run() {
        gather();
        const TrainingSet set = trainingSetOf(engine_, reader_.byNumber(), settings_);
        check(set);
        TrainReport report{.sizes = sizesOf(set), .method = settings_.method};
        std::optional<TrainedModel> model;
        std::string grader;
        if (!set.classNames.empty()) {
            model = trainer_->finish(set, control_);
            grader = Grader(set, settings_.garbageClass, model->leftOut).pack();
            report.recipe = model->recipe;
        }
        control_.throwIfStopped();
        const auto addBytes = [](std::size_t sum, const ModelPart& part) { return sum + part.bytes.size(); };
        const DirectWriting direct(database_,
                                   model ? std::ranges::fold_left(model->parts, std::size_t{0}, addBytes) : 0);
        Transaction transaction(database_, Transaction::Kind::Write);
        saveExamples();
        ClassifierStore store(database_);
        if (settings_ != store.settings() || !replaced_.empty() || !request_.edits.empty()) {
            store.removeVerdicts();
        }
        store.saveSettings(settings_);
        if (model) {
            store.replaceModel(
                {modelVersionOf(settings_.method, model->parts, grader), engine_.wordsVersion(), model->recipe},
                model->parts, grader);
        } else {
            store.removeModel();
        }
        transaction.commit();
        return report;
    }

private:
    [[nodiscard]] TrainingSettings chooseSettings() const {
        ClassifierStore store(database_);
        TrainingSettings settings = store.settings();
        for (const std::string& path : request_.archives) {
            Database other(path, Database::IfMissing::Fail);
            const TrainingSettings theirs = ClassifierStore(other).settings();
            settings = store.model() ? SettingChanges{.ban = theirs.bannedPhrases}.appliedTo(settings)
                                     : SettingChanges{.ban = settings.bannedPhrases}.appliedTo(theirs);
            settings.garbageClass = settings.garbageClass.empty() ? theirs.garbageClass : settings.garbageClass;
        }
        for (const ClassEdit& edit : request_.edits) {
            // Garbage that is merged into a real class is garbage no more, and must not make that class so.
            const bool ends = edit.merges && edit.from == settings.garbageClass && !isWithinClass(edit.to, edit.from);
            settings.garbageClass = ends ? "" : joined(edit.appliedTo({settings.garbageClass}), "");
        }
        return request_.changes.appliedTo(settings);
    }

    void gather() {
        ExampleStore store(database_);
        for (const std::string& path : request_.forget) {
            forgotten_.push_back(storedSourceNamed(path));
        }
        replaced_ =
            reader_.readPaths(rootsOf(request_.paths, request_.options), canonicalPath(database_.path().string()));
        for (const std::string& path : request_.archives) {
            reader_.addStored(examplesOfArchive(path));
            replaced_.push_back(canonicalPath(path));
        }
        newCount_ = reader_.examples().size();
        repeatEarlierEdits();
        for (const ExampleSource& earlier : store.sources()) { // Its files have just been read again.
            const auto holdsIt = [&](const std::string& root) { return isWithinRoot(earlier.path, root); };
            if (std::ranges::any_of(replaced_, holdsIt) && !std::ranges::contains(replaced_, earlier.path)) {
                forgotten_.push_back(earlier.path);
            }
        }
        replaced_.insert(replaced_.end(), forgotten_.begin(), forgotten_.end());
        reader_.addStored(store.allExcept(replaced_));
        for (StoredExample& example : std::span(reader_.examples()).subspan(newCount_)) {
            const bool hadLabels = !example.labels.empty();
            for (const ClassEdit& edit : request_.edits) {
                example.labels = edit.appliedTo(example.labels);
            }
            if (example.source.empty() && hadLabels && example.labels.empty()) {
                example.source = "-"; // Deleting its class takes a lesson back, so it overrules nothing.
            }
        }
        dropStrayRefilings();
    }

    /// A refiled example goes with its file.
    void dropStrayRefilings() {
        const std::vector<Hash> refiled = ExampleStore(database_).refiledExamples();
        std::set<Hash> strays(refiled.begin(), refiled.end());
        for (const StoredExample& example : reader_.examples()) {
            if (!example.source.empty() && !example.labels.empty()) {
                strays.erase(example.fingerprint);
            }
        }
        for (StoredExample& example : reader_.examples()) {
            if (example.source.empty() && strays.contains(example.fingerprint)) {
                example.source = "-";
                example.labels.clear();
            }
        }
    }

    [[nodiscard]] std::string storedSourceNamed(const std::string& path) const {
        std::vector<std::string> known;
        std::ranges::transform(ExampleStore(database_).sources(), std::back_inserter(known), &ExampleSource::path);
        if (!std::ranges::contains(known, canonicalPath(path))) {
            throw Error(Fault::UnknownName, {path, joined(known, ", ")});
        }
        return canonicalPath(path);
    }

    [[nodiscard]] std::vector<StoredExample> examplesOfArchive(const std::string& path) {
        Database other(path, Database::IfMissing::Fail);
        std::vector<StoredExample> examples = distinctExamples(ExampleStore(other).allExcept({}), {});
        if (examples.empty()) {
            throw Error(Fault::NoClassifier, {path});
        }
        const std::vector<std::string> names = withAncestors(classNamesOf(examples));
        for (const std::string& name : request_.onlyClasses) {
            needClass(name, names);
        }
        const auto unwanted = [&](const std::string& label) {
            return !request_.onlyClasses.empty() &&
                   std::ranges::none_of(request_.onlyClasses,
                                        [&](const std::string& name) { return isWithinClass(label, name); });
        };
        const std::string source = canonicalPath(path);
        const std::vector<Hash> earlier = ExampleStore(database_).fingerprintsFrom(source);
        const std::set<Hash> loadedBefore(earlier.begin(), earlier.end());
        const ClassEdit toOwnGarbage{ClassifierStore(other).settings().garbageClass, settings_.garbageClass};
        for (StoredExample& example : examples) {
            example.source = source;
            if (!loadedBefore.contains(example.fingerprint)) {
                std::erase_if(example.labels, unwanted);
            }
            example.labels = toOwnGarbage.to.empty() ? example.labels : toOwnGarbage.appliedTo(example.labels);
        }
        std::erase_if(examples, [](const StoredExample& example) { return example.labels.empty(); });
        if (!ClassifierStore(database_).model()) {
            loadedLeastGrade_ = ClassifierStore(other).leastGrade();
        }
        return examples;
    }

    void repeatEarlierEdits() {
        for (const std::string& source : replaced_) {
            if (!std::ranges::contains(forgotten_, source)) {
                repeatEdits(ExampleStore(database_).editsOf(source), source, reader_.examples());
            }
            const auto isLeftOut = [&](const StoredExample& one) { return one.source == source && one.labels.empty(); };
            if (const auto count = std::ranges::count_if(reader_.examples(), isLeftOut); count > 0) {
                control_.notify({source, {Fault::DeletedClass, {std::to_string(count)}}, false});
            }
        }
    }

    void check(const TrainingSet& set) const {
        const bool takesAway =
            !request_.forget.empty() || !request_.edits.empty() || ClassifierStore(database_).model();
        if (set.classNames.empty() && (!takesAway || !request_.paths.empty())) {
            throw Error(Fault::NoExamples);
        }
        if (request_.changes.garbageClass && !settings_.garbageClass.empty()) {
            needClass(settings_.garbageClass, set.classNames);
        }
    }

    void saveExamples() {
        ExampleStore store(database_);
        for (const std::string& source : replaced_) {
            store.removeExamples(source);
        }
        for (const std::string& source : forgotten_) {
            store.forgetEdits(source);
        }
        for (const ClassEdit& edit : request_.edits) {
            applyClassEdit(database_, edit);
        }
        ExampleList lessons;
        for (std::size_t index = 0; const StoredExample& example : reader_.examples()) {
            if (index++ < newCount_ && !example.labels.empty()) {
                store.add(example);
            } else if (example.source.empty()) {
                lessons.push_back(&example);
            }
        }
        store.dropStrayRefilings();
        store.markLearned(lessons);
        store.dropSpentLessons();
        if (loadedLeastGrade_) {
            ClassifierStore(database_).saveLeastGrade(*loadedLeastGrade_);
        }
    }

    const Engine& engine_;
    Database& database_;
    const TrainRequest& request_;
    const JobControl& control_;
    TrainingSettings settings_;
    std::unique_ptr<Trainer> trainer_;
    ExampleAnalyzer analyze_;
    ExampleReader reader_;
    std::vector<std::string> replaced_;
    std::vector<std::string> forgotten_;
    std::size_t newCount_ = 0; ///< The reader has the new examples first.
    std::optional<float> loadedLeastGrade_;
};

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
    TrainReport report = Training(engine, database, request, control).run();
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
        Training(engine, database, {}, control).run();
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
