#include "workflows/stored_classifier.h"

#include "archive/classifier_store.h"
#include "classify/methods.h"
#include "classify/starter_topics.h"
#include "text/unicode.h"
#include "workflows/training_set.h"

namespace perigist {
namespace {

constexpr std::size_t openingCharacters = 100;

/// `examples` has each text of a pending lesson, and is what the set was made from.
Amendment amendmentOf(const TrainingSet& set, std::span<const StoredExample> examples, std::span<const Lesson> pending,
                      const Grader& stored, const std::string& garbageClass) {
    struct Text {
        std::optional<std::uint32_t> first;
        Labels asExample;
    };
    absl::flat_hash_map<Hash, Text, KeyIsHash> texts;
    for (const Lesson& lesson : pending) {
        texts[lesson.fingerprint];
    }
    for (std::uint32_t number = 0; number < examples.size(); ++number) {
        if (const auto found = texts.find(examples[number].fingerprint); found != texts.end()) {
            Text& text = found->second;
            text.first = text.first.value_or(number);
            if (!examples[number].isLesson) {
                std::ranges::copy(examples[number].labels, std::back_inserter(text.asExample));
            }
        }
    }
    Amendment amendment;
    for (const std::string& name : stored.classNames()) {
        amendment.presentIds.push_back(set.find(name));
    }
    for (const Lesson& lesson : pending) {
        const Text& text = texts[lesson.fingerprint];
        const Labels before = lesson.learned.value_or(text.asExample);
        amendment.changes.push_back({*text.first, !before.empty(), classIdsOf(set, before, garbageClass)});
    }
    return amendment;
}

} // namespace

StoredClassifier::StoredClassifier(const Engine& engine, const std::filesystem::path& archive, Guard guard,
                                   const JobControl& control) {
    try {
        database_.emplace(archive, Database::IfMissing::Fail);
    } catch (const Error& error) {
        if (error.fault() != Fault::ArchiveMissing || guard == Guard::JobLock) {
            throw;
        }
        classifier_ = std::make_unique<StarterTopics>(engine.dictionaries(), TrainingSettings().bannedPhrases);
        return;
    }
    snapshot_.emplace(*database_, Transaction::Kind::Read);
    ClassifierStore store(*database_);
    version_ = store.version();
    leastGrade_ = store.leastGrade();
    const TrainingSettings settings = store.settings();
    if (const std::optional<ModelInfo> model = store.model()) {
        Grader grader = Grader::unpack(store.grader(model->version).value_or(""));
        classifier_ = store.amendedVersion() != model->version
                          ? loadAmended(engine, settings, grader, control)
                          : std::make_unique<TrainedClassifier>(methodOf(settings).load(partLoader()),
                                                                std::move(grader), settings.bannedPhrases);
    }
    if (!classifier_) {
        classifier_ = std::make_unique<StarterTopics>(engine.dictionaries(), settings.bannedPhrases);
    }
    if (guard == Guard::JobLock) {
        snapshot_.reset();
        if (newGrader_) {
            Transaction transaction(*database_, Transaction::Kind::Write);
            store.saveGrader(newGrader_->first, newGrader_->second);
            transaction.commit();
        }
    }
}

std::unique_ptr<Classifier> StoredClassifier::loadAmended(const Engine& engine, const TrainingSettings& settings,
                                                          const Grader& stored, const JobControl& control) {
    ExampleStore store(*database_);
    const std::vector<Lesson> pending = store.pendingLessons();
    std::vector<StoredExample> examples = store.allLabels();
    for (const Lesson& lesson : pending) { // One that was taken back needs a number too.
        examples.push_back({.fingerprint = lesson.fingerprint});
    }
    TrainingSet set = labelledSetOf(listOf(examples), settings.garbageClass);
    if (set.classNames.empty()) {
        return nullptr;
    }
    set.revisit = [&, analyze = ExampleAnalyzer(engine, settings)](std::uint32_t number, const TextVisitor& visitor) {
        control.throwIfStopped();
        std::unique_lock lock(mutex_);
        const PackedContent content = store.withFingerprint(set.examples[number].fingerprint).content;
        lock.unlock();
        analyze(unpackContent(content), visitor);
    };
    std::unique_ptr<ForgetfulScorer> scorer =
        methodOf(settings).amend(partLoader(), set, amendmentOf(set, examples, pending, stored, settings.garbageClass));

    const Hash version = ClassifierStore(*database_).amendedVersion();
    std::optional<std::string> grader = ClassifierStore(*database_).grader(version);
    if (!grader) {
        const std::vector<std::uint32_t> sample = calibrationSample(set, settings.garbageClass, usualCalibrationSize);
        grader = Grader(set, settings.garbageClass, leaveEachOut(*scorer, set, sample, control)).pack();
        newGrader_.emplace(version, *grader);
    }
    return std::make_unique<TrainedClassifier>(std::move(scorer), Grader::unpack(*grader), settings.bannedPhrases);
}

Explanation StoredClassifier::explain(const AnalyzedText& text, const std::string& name) const {
    Explanation explanation = classifier_->explain(text, name);
    std::vector<Neighbour>& neighbours = explanation.grounds.neighbours;
    for (Neighbour& neighbour : neighbours) {
        try {
            const std::scoped_lock lock(mutex_);
            const StoredExample example = ExampleStore(*database_).withFingerprint(neighbour.fingerprint);
            neighbour.name = example.name;
            const Document document = unpackContent(example.content);
            neighbour.opening = abridged(document.title.empty() ? document.text : document.title, openingCharacters);
        } catch (const Error& error) {
            if (error.fault() != Fault::DocumentGone) { // It was removed, and the model is yet to be trained again.
                throw;
            }
        }
    }
    std::erase_if(neighbours, [](const Neighbour& neighbour) { return neighbour.name.empty(); });
    return explanation;
}

PartLoader StoredClassifier::partLoader() {
    return [this](std::uint32_t number) {
        const std::scoped_lock lock(mutex_);
        return ClassifierStore(*database_).part(number);
    };
}

} // namespace perigist
