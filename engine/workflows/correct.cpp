#include "workflows/correct.h"

#include "archive/classifier_store.h"
#include "archive/correction_log.h"
#include "archive/document_reader.h"
#include "archive/selection.h"

namespace perigist {
namespace {

/// One correction, in one transaction.
class Step {
public:
    explicit Step(Database& database)
        : database_(&database), documents_(database), examples_(database), log_(database, documents_),
          garbageClass_(ClassifierStore(database).settings().garbageClass) {
        log_.startStep();
    }

    void correct(DocumentKey key, const Correction& correction) {
        log_.noteDocument(key);
        if (correction.date || correction.restoreDate) {
            documents_.chooseDate(key, correction.date);
        }
        if (correction.labels || correction.restoreLabels) {
            for (const Hash earlier : examples_.lessonsOf(key)) {
                setLesson(earlier, std::nullopt);
            }
            documents_.unchooseLabels(key);
        }
        if (correction.labels) {
            documents_.chooseLabels(key, ClassEdit{garbageClass_}.appliedTo(*correction.labels),
                                    DocumentStore::Chooser::User);
            StoredExample text{.name = readHeader(*database_, key).id, .content = readContent(*database_, key)};
            text.fingerprint = exampleFingerprint(unpackContent(text.content));
            teach(text, key, *correction.labels);
        }
    }

    void refile(Hash fingerprint, const Labels& labels) { teach(examples_.withFingerprint(fingerprint), 0, labels); }

    void commit() { documents_.commit(); }

private:
    void teach(const StoredExample& text, DocumentKey document, const Labels& labels) {
        examples_.keepForLesson(text, document);
        // Where there is a garbage class, a document that belongs in no class is an example of it.
        setLesson(text.fingerprint,
                  labels.empty() && document != 0 && !garbageClass_.empty() ? Labels{garbageClass_} : labels);
    }

    void setLesson(Hash fingerprint, const std::optional<Labels>& labels) {
        log_.noteLesson(fingerprint);
        examples_.setLessonLabels(fingerprint, labels);
    }

    Database* database_;
    DocumentStore documents_;
    ExampleStore examples_;
    CorrectionLog log_;
    std::string garbageClass_;
};

} // namespace

std::int64_t correctDocuments(const std::filesystem::path& archive, const Filter& filter,
                              const Correction& correction) {
    Database database(archive, Database::IfMissing::Fail);
    Step step(database);
    const std::vector<DocumentKey> keys = Selection(database, readProfiles(database), filter).keys();
    for (const DocumentKey key : keys) {
        step.correct(key, correction);
    }
    step.commit();
    return std::ssize(keys);
}

std::int64_t refileExamples(const std::filesystem::path& archive, std::span<const Hash> fingerprints,
                            const Labels& labels) {
    Database database(archive, Database::IfMissing::Fail);
    Step step(database);
    for (const Hash fingerprint : fingerprints) {
        step.refile(fingerprint, labels);
    }
    step.commit();
    return std::ssize(fingerprints);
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

std::int64_t undoCorrection(const std::filesystem::path& archive) {
    Database database(archive, Database::IfMissing::Fail);
    DocumentStore documents(database);
    const std::int64_t changed = CorrectionLog(database, documents).undoLastStep();
    if (changed == 0) {
        throw Error(Fault::NothingToUndo);
    }
    documents.commit();
    return changed;
}

} // namespace perigist
