#include "workflows/trial.h"

#include "classify/methods.h"
#include "text/near_duplicates.h"
#include "workflows/example_reader.h"

#include <absl/container/flat_hash_set.h>
#include <oneapi/tbb/parallel_for.h>

#include <map>

namespace perigist {
namespace {

/// The archive's renamed and merged classes have their old names in a test set from the same folders.
void renameAsTrained(Database& database, std::vector<StoredExample>& examples) {
    ExampleStore store(database);
    const std::vector<std::string> trained = classNamesOf(store.allLabels());
    const auto isTrained = [&](const std::string& label) { return std::ranges::binary_search(trained, label); };
    for (const ExampleSource& source : store.sources()) {
        const std::vector<ClassEdit> edits = store.editsOf(source.path);
        for (StoredExample& example : examples) {
            if (!edits.empty() && !std::ranges::all_of(example.labels, isTrained)) {
                example.labels = withEdits(example.labels, edits);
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

} // namespace

void forEachIndex(std::size_t count, const JobControl& control, const std::function<void(std::uint32_t)>& work) {
    tbb::parallel_for(std::uint32_t{0}, static_cast<std::uint32_t>(count), [&](std::uint32_t index) {
        control.throwIfStopped();
        work(index);
    });
}

TrialClassifier::TrialClassifier(const Engine& engine, const ExampleList& examples, const TrainingSettings& settings,
                                 const JobControl& control) {
    const TrainingSet set = trainingSetOf(engine, examples, settings);
    if (set.classNames.empty()) {
        throw Error(Fault::NoExamples);
    }
    const std::unique_ptr<Trainer> trainer = trainerFor(settings);
    forEachIndex(examples.size(), control, [&](std::uint32_t number) {
        set.revisit(number, [&](const AnalyzedText& text) { trainer->observe(number, text); });
    });
    TrainedModel model = trainer->finish(set, control);
    parts_ = std::move(model.parts);
    classifier_.emplace(methodOf(settings).load(loaderOf(parts_)), Grader(set, settings.garbageClass, model.leftOut),
                        settings.bannedPhrases);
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

std::vector<StoredExample> readLabelledTexts(const Engine& engine, std::span<const InputRoot> roots,
                                             const std::string& garbageClass, const JobControl& control) {
    ExampleReader reader(engine, control);
    reader.readPaths(roots);
    return distinctExamples(std::move(reader.examples()), garbageClass);
}

void adaptTestSet(Database& database, std::vector<StoredExample>& examples, const std::string& path,
                  const JobControl& control) {
    renameAsTrained(database, examples);
    warnOfOverlap(database, examples, path, control);
}

void checkGarbageClass(const SettingChanges& changes, const ExampleList& learned, const std::string& name) {
    if (changes.garbageClass && !name.empty() && !learned.empty()) {
        needClass(name, labelledSetOf(learned, name).classNames);
    }
}

} // namespace perigist
