#include "workflows/example_update.h"

#include "archive/classifier_store.h"
#include "archive/source_store.h"
#include "core/strings.h"

#include <set>

namespace perigist {

ExampleUpdate::ExampleUpdate(Database& database, const TrainRequest& request, const std::string& garbageClass,
                             ExampleReader& reader, const JobControl& control)
    : database_(&database), store_(database), request_(&request), reader_(&reader) {
    for (const std::string& path : request.forget) {
        forgotten_.push_back(storedSourceNamed(path));
    }
    replaced_ = reader.readPaths(rootsOf(request.paths, request.options), canonicalPath(database.path().string()));
    for (const std::string& path : request.archives) {
        reader.addStored(examplesOfArchive(path, garbageClass));
        replaced_.push_back(canonicalPath(path));
    }
    newCount_ = reader.examples().size();
    repeatEarlierEdits(control);

    for (const ExampleSource& earlier : store_.sources()) { // Its files have just been read again.
        const auto holdsIt = [&](const std::string& root) { return isWithinRoot(earlier.path, root); };
        if (std::ranges::any_of(replaced_, holdsIt) && !std::ranges::contains(replaced_, earlier.path)) {
            forgotten_.push_back(earlier.path);
        }
    }
    replaced_.append_range(forgotten_);

    reader.addStored(store_.allExcept(replaced_));
    for (StoredExample& example : std::span(reader.examples()).subspan(newCount_)) {
        const bool hadLabels = !example.labels.empty();
        example.labels = withEdits(std::move(example.labels), request.edits);
        if (hadLabels && example.labels.empty()) {
            example.isLesson = false; // Deleting its class takes a lesson back, so it overrules nothing.
        }
    }
    dropStrayRefilings();
}

void ExampleUpdate::save() {
    for (const std::string& source : replaced_) {
        store_.removeExamples(source);
    }
    for (const std::string& source : forgotten_) {
        store_.forgetEdits(source);
    }
    for (const ClassEdit& edit : request_->edits) {
        applyClassEdit(*database_, edit);
    }
    ExampleList lessons;
    for (std::size_t index = 0; const StoredExample& example : reader_->examples()) {
        if (index++ < newCount_ && !example.labels.empty()) {
            store_.add(example);
        } else if (example.isLesson) {
            lessons.push_back(&example);
        }
    }
    store_.dropStrayRefilings();
    store_.markLearned(lessons);
    store_.dropSpentLessons();
}

std::string ExampleUpdate::storedSourceNamed(const std::string& path) {
    std::vector<std::string> known;
    std::ranges::transform(store_.sources(), std::back_inserter(known), &ExampleSource::path);
    if (!std::ranges::contains(known, canonicalPath(path))) {
        throw Error(Fault::UnknownName, {path, joined(known, ", ")});
    }
    return canonicalPath(path);
}

std::vector<StoredExample> ExampleUpdate::examplesOfArchive(const std::string& path, const std::string& garbageClass) {
    Database other(path, Database::IfMissing::Fail);
    std::vector<StoredExample> examples = distinctExamples(ExampleStore(other).allExcept({}), {});
    if (examples.empty()) {
        throw Error(Fault::NoClassifier, {path});
    }
    const std::vector<std::string>& wanted = request_->onlyClasses;
    const std::vector<std::string> names = withAncestors(classNamesOf(examples));
    for (const std::string& name : wanted) {
        needClass(name, names);
    }
    const auto unwanted = [&](const std::string& label) {
        return !wanted.empty() &&
               std::ranges::none_of(wanted, [&](const std::string& name) { return isWithinClass(label, name); });
    };
    const std::string source = canonicalPath(path);
    const std::vector<Hash> earlier = store_.fingerprintsFrom(source);
    const std::set<Hash> loadedBefore(earlier.begin(), earlier.end());
    const ClassEdit toOwnGarbage{ClassifierStore(other).settings().garbageClass, garbageClass};
    for (StoredExample& example : examples) {
        example.source = source;
        example.isLesson = false;
        if (!loadedBefore.contains(example.fingerprint)) {
            std::erase_if(example.labels, unwanted);
        }
        example.labels = toOwnGarbage.to.empty() ? example.labels : toOwnGarbage.appliedTo(example.labels);
    }
    std::erase_if(examples, [](const StoredExample& example) { return example.labels.empty(); });
    return examples;
}

void ExampleUpdate::repeatEarlierEdits(const JobControl& control) {
    for (const std::string& source : replaced_) {
        if (!std::ranges::contains(forgotten_, source)) {
            repeatEdits(store_.editsOf(source), source, reader_->examples());
        }
        const auto isLeftOut = [&](const StoredExample& one) { return one.source == source && one.labels.empty(); };
        if (const auto count = std::ranges::count_if(reader_->examples(), isLeftOut); count > 0) {
            control.notify({source, {Fault::DeletedClass, {std::to_string(count)}}, false});
        }
    }
}

/// A refiled example goes with its file.
void ExampleUpdate::dropStrayRefilings() {
    const std::vector<Hash> refiled = store_.refiledExamples();
    std::set<Hash> strays(refiled.begin(), refiled.end());
    for (const StoredExample& example : reader_->examples()) {
        if (!example.isLesson && !example.labels.empty()) {
            strays.erase(example.fingerprint);
        }
    }
    for (StoredExample& example : reader_->examples()) {
        if (example.isLesson && strays.contains(example.fingerprint)) {
            example.isLesson = false;
            example.labels.clear();
        }
    }
}

} // namespace perigist
