#include "workflows/class_edits.h"

#include "archive/classifier_store.h"
#include "archive/job_lock.h"
#include "archive/pending_file.h"
#include "workflows/refresh.h"
#include "workflows/training_set.h"

#include <algorithm>

namespace perigist {
namespace {

/// With their ancestors.
Labels trainedClassesOf(const std::filesystem::path& archive) {
    Database database(archive, Database::IfMissing::Fail);
    if (!ClassifierStore(database).model()) {
        throw Error(Fault::NoClassifier, {archive.string()});
    }
    return withAncestors(classNamesOf(ExampleStore(database).allLabels()));
}

ClassEdit editOf(const ClassChange& change, const std::string& name, const Labels& known) {
    using enum ClassChange::Kind;
    needClass(name, known);
    if (change.kind == Delete) {
        return {name};
    }
    const std::string to =
        tidyClassName(change.kind == Move ? change.target + '/' + std::string(shortClassName(name)) : change.target);
    if (to.empty()) {
        throw Error(Fault::EmptyName);
    }
    if (to != name && isWithinClass(to, name)) {
        throw Error(Fault::ClassWithinItself, {name});
    }
    if (change.kind != Merge && to != name && std::ranges::binary_search(known, to)) {
        throw Error(Fault::ClassExists, {to});
    }
    return {name, to, change.kind == Merge};
}

} // namespace

TrainReport changeClasses(const Engine& engine, const std::filesystem::path& archive, const ClassChange& change,
                          const JobControl& control) {
    const Labels known = trainedClassesOf(archive);
    if (change.kind == ClassChange::Kind::Merge && change.classes.size() == 1) {
        needClass(change.target, known); // Several may be merged under a new name.
    }
    TrainRequest request;
    for (const std::string& name : change.classes) {
        request.edits.push_back(editOf(change, name, known));
    }
    // A subclass goes first, or its parent would take it along under a name that nobody asked for.
    std::ranges::sort(request.edits, std::greater(), &ClassEdit::from);
    return train(engine, archive, request, control);
}

TrainReport changeBans(const Engine& engine, const std::filesystem::path& archive, const SettingChanges& changes,
                       const JobControl& control) {
    {
        Database database(archive, Database::IfMissing::Fail);
        const auto lock = lockForJob(database.path(), control);
        if (ClassifierStore store(database); !store.model()) {
            Transaction transaction(database, Transaction::Kind::Write);
            store.saveSettings(changes.appliedTo(store.settings()));
            transaction.commit();
            return {.reclassified =
                        refreshStale(database, ArchiveAnalyst(engine, archive, control), Staleness::Any, control)};
        }
    }
    return train(engine, archive, {.changes = changes}, control);
}

TrainReport exportClasses(const Engine& engine, const std::filesystem::path& archive, const std::filesystem::path& file,
                          const std::vector<std::string>& classes, const JobControl& control) {
    const Labels known = trainedClassesOf(archive);
    for (const std::string& name : classes) {
        needClass(name, known);
    }
    PendingFile pending(file);
    TrainReport report =
        train(engine, pending.path(), {.archives = {archive.string()}, .onlyClasses = classes}, control);
    pending.publish();
    return report;
}

void setLeastGrade(const std::filesystem::path& archive, float grade) {
    Database database(archive, Database::IfMissing::Fail);
    ClassifierStore(database).saveLeastGrade(grade);
}

} // namespace perigist
