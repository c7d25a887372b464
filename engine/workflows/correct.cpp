#include "workflows/correct.h"

#include "archive/correction_log.h"
#include "archive/document_reader.h"
#include "archive/saved_filters.h"
#include "archive/selection.h"
#include "core/strings.h"
#include "intent/intent.h"

namespace perigist {
namespace {

std::optional<Labels> withoutUnclassified(std::optional<Labels> labels) {
    if (labels) {
        std::erase_if(*labels, meansUnclassified);
    }
    return labels;
}

/// One correction, in one transaction.
class Step {
public:
    explicit Step(Database& database)
        : database_(&database), documents_(database), examples_(database), log_(database, documents_) {
        log_.startStep();
    }

    void correct(DocumentKey key, const Correction& correction) {
        log_.noteDocument(key);
        if (correction.date || correction.restoreDate) {
            documents_.chooseDate(key, correction.date);
        }
        if (correction.intents && correction.intents->size() > mostIntents) {
            throw Error(Fault::TooManyIntents);
        }
        if (correction.intents || correction.restoreIntents) {
            documents_.chooseIntents(key, correction.intents);
        }
        if (const std::optional<Labels> labels = withoutUnclassified(correction.labels)) {
            StoredExample text{.name = readHeader(*database_, key).id, .content = readContent(*database_, key)};
            text.fingerprint = exampleFingerprint(unpackContent(text.content));
            examples_.keepForLesson(text);
            documents_.chooseLabels(key, *labels, text.fingerprint);
        } else if (correction.restoreLabels) {
            documents_.unchooseLabels(key);
        }
    }

    void refile(Hash fingerprint, const std::optional<Labels>& labels) {
        const std::vector<DocumentKey> documents = documentsTeaching(*database_, fingerprint);
        for (const DocumentKey key : documents) { // They would overrule it.
            correct(key, {.labels = labels, .restoreLabels = !labels});
        }
        if (documents.empty()) {
            examples_.keepForLesson(examples_.withFingerprint(fingerprint));
            log_.noteExample(fingerprint);
            examples_.refile(fingerprint, withoutUnclassified(labels));
        }
    }

    void commit() { documents_.commit(); }

private:
    Database* database_;
    DocumentStore documents_;
    ExampleStore examples_;
    CorrectionLog log_;
};

} // namespace

std::int64_t correctDocuments(const std::filesystem::path& archive, const Filter& filter,
                              const Correction& correction) {
    Database database(archive, Database::IfMissing::Fail);
    Step step(database);
    const Profiles profiles = readProfiles(database);
    const std::vector<DocumentKey> keys = Selection(database, profiles, filter).page(0, -1).keys;
    if (keys.empty()) {
        throw Error(Fault::NothingMatches);
    }
    for (const DocumentKey key : keys) {
        step.correct(key, correction);
    }
    step.commit();
    return std::ssize(keys);
}

std::int64_t refileExamples(const std::filesystem::path& archive, std::span<const Hash> fingerprints,
                            const std::optional<Labels>& labels) {
    Database database(archive, Database::IfMissing::Fail);
    Step step(database);
    for (const Hash fingerprint : fingerprints) {
        step.refile(fingerprint, labels);
    }
    step.commit();
    return std::ssize(fingerprints);
}

void nameFilter(const std::filesystem::path& archive, const std::string& name, const std::optional<Filter>& filter) {
    Database database(archive, Database::IfMissing::Fail);
    saveFilter(database, name, filter);
}

std::vector<Hash> examplesNamed(const std::filesystem::path& archive, const std::vector<std::string>& ids) {
    Database database(archive, Database::IfMissing::Fail);
    std::vector<Hash> fingerprints;
    for (const std::string& id : ids) {
        const std::vector<Hash> found = ExampleStore(database).fingerprintsNamed(id);
        if (found.empty()) {
            throw Error(Fault::UnknownExample, {id});
        }
        fingerprints.insert(fingerprints.end(), found.begin(), found.end());
    }
    return fingerprints;
}

std::vector<std::int64_t> undoCorrection(const std::filesystem::path& archive) {
    Database database(archive, Database::IfMissing::Fail);
    DocumentStore documents(database);
    std::vector<DocumentKey> changed = CorrectionLog(database, documents).undoLastStep();
    if (changed.empty()) {
        throw Error(Fault::NothingToUndo);
    }
    documents.commit();
    return changed;
}

} // namespace perigist
