#include "archive/correction_log.h"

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
    database_->execute("INSERT INTO corrections(step, document, labels, by_user, first_day, last_day) "
                       "SELECT ?1, ?2, labels, by_user, first_day, last_day FROM (SELECT 1) "
                       "LEFT JOIN chosen_labels ON chosen_labels.document = ?2 "
                       "LEFT JOIN chosen_dates ON chosen_dates.document = ?2",
                       {step_, key});
}

void CorrectionLog::noteLesson(Hash fingerprint) {
    database_->execute("INSERT INTO corrections(step, lesson, lesson_labels) "
                       "SELECT ?, fingerprint, labels FROM lessons WHERE fingerprint = ?",
                       {step_, fingerprint});
}

std::int64_t CorrectionLog::undoLastStep() {
    const std::int64_t step = lastStep(*database_);
    std::int64_t documents = 0;
    std::int64_t lessons = 0;
    for (Rows rows = database_->query("SELECT document, labels, by_user, first_day, last_day, lesson, lesson_labels "
                                      "FROM corrections WHERE step = ? ORDER BY rowid DESC",
                                      {step});
         rows.next();) {
        if (rows.isNull(0)) {
            ExampleStore(*database_)
                .setLessonLabels(rows.number<Hash>(5),
                                 rows.isNull(6) ? std::nullopt : std::optional(unpackNames(rows.bytes(6))));
            ++lessons;
            continue;
        }
        const DocumentKey key = rows.number(0);
        documents_->unchooseLabels(key);
        if (!rows.isNull(1)) {
            documents_->chooseLabels(key, unpackNames(rows.bytes(1)),
                                     rows.number(2) != 0 ? DocumentStore::Chooser::User
                                                         : DocumentStore::Chooser::Record);
        }
        documents_->chooseDate(key, rows.isNull(3) ? std::nullopt
                                                   : std::optional(Date{rows.number<Day>(3), rows.number<Day>(4)}));
        ++documents;
    }
    database_->execute("DELETE FROM corrections WHERE step = ?", {step});
    return documents > 0 ? documents : lessons;
}

bool canUndoCorrection(Database& database) {
    return lastStep(database) != 0;
}

} // namespace perigist
