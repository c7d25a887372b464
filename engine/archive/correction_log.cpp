#include "archive/correction_log.h"

#include "archive/review_store.h"

namespace perigist {
namespace {

constexpr std::int64_t stepsKept = 100;

std::int64_t lastStep(Database& database) {
    return database.number("SELECT max(step) FROM corrections");
}

} // namespace

void CorrectionLog::startStep() {
    step_ = lastStep(*database_) + 1;
    database_->execute("DELETE FROM corrections WHERE step < ?", {step_ - stepsKept});
}

void CorrectionLog::noteDocument(DocumentKey key) {
    database_->execute("INSERT INTO corrections SELECT ?1, ?2, labels, lesson, first_day, last_day, ?3, NULL, NULL, "
                       "(SELECT intents FROM chosen_intents WHERE document = ?2) "
                       "FROM (SELECT 1) "
                       "LEFT JOIN chosen_labels ON chosen_labels.document = ?2 "
                       "LEFT JOIN chosen_dates ON chosen_dates.document = ?2",
                       {step_, key, Blob{packReview(ReviewStore(*database_).reviewOf(key))}});
}

void CorrectionLog::noteExample(Hash fingerprint) {
    database_->execute("INSERT INTO corrections(step, lesson, labels) SELECT ?, fingerprint, refiled FROM lessons "
                       "WHERE fingerprint = ?",
                       {step_, fingerprint});
}

void CorrectionLog::noteSentence(const std::string& sentence) {
    database_->execute("INSERT INTO corrections(step, sentence, was_boilerplate) VALUES(?, ?, ?)",
                       {step_, sentence, ReviewStore(*database_).isBoilerplate(sentence)});
}

std::vector<DocumentKey> CorrectionLog::undoLastStep() {
    const std::int64_t step = lastStep(*database_);
    std::vector<DocumentKey> restored;
    for (Rows rows = database_->query(
             "SELECT document, labels, lesson, first_day, last_day, review, sentence, was_boilerplate, intents "
             "FROM corrections WHERE step = ? ORDER BY rowid DESC",
             {step});
         rows.next();) {
        const DocumentKey key = restored.emplace_back(rows.number(0));
        if (!rows.isNull(6)) {
            ReviewStore(*database_).markBoilerplate(rows.text(6), rows.number(7) != 0);
            continue;
        }
        const std::optional<Labels> labels = rows.isNull(1) ? std::nullopt : std::optional(unpackNames(rows.bytes(1)));
        const std::optional<Hash> lesson = rows.isNull(2) ? std::nullopt : std::optional(rows.number<Hash>(2));
        if (rows.isNull(0)) {
            ExampleStore(*database_).refile(*lesson, labels);
            continue;
        }
        ReviewStore(*database_).save(key, unpackReview(rows.bytes(5)));
        documents_->chooseIntents(key, rows.isNull(8) ? std::nullopt : std::optional(unpackNames(rows.bytes(8))));
        documents_->unchooseLabels(key);
        if (labels) {
            documents_->chooseLabels(key, *labels, lesson);
        }
        documents_->chooseDate(key, rows.isNull(3) ? std::nullopt
                                                   : std::optional(Date{rows.number<Day>(3), rows.number<Day>(4)}));
    }
    database_->execute("DELETE FROM corrections WHERE step = ?", {step});
    return restored;
}

bool canUndoCorrection(Database& database) {
    return lastStep(database) != 0;
}

} // namespace perigist
