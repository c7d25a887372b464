#include "support/property.h"
#include "support/support.h"
#include "workflows/correct.h"
#include "workflows/refresh.h"
#include "workflows/remove.h"
#include "workflows/review.h"

#include <QDateTime>

using namespace perigist;
using namespace perigist::testing;

namespace {

constexpr const char* minutes = "The north pump failed on Monday. Engineers replaced the pump seal. Lunch was served "
                                "in the hall. The pump runs again.";

void change(const Scratch& scratch, const ReviewChange& what, const Filter& filter = {}) {
    reviewDocuments(engine(), scratch.archive(), filter, what, {});
}

ReviewSheet firstSheet(const Scratch& scratch) {
    Explorer explorer(engine(), scratch.archive());
    return explorer.reviewSheet(explorer.keys({}).at(0));
}

QString digestOf(const Scratch& scratch, bool approvedOnly = false) {
    QStringList sentences;
    for (const DigestSentence& one :
         Explorer(engine(), scratch.archive()).digest({}, {.approvedOnly = approvedOnly}).sentences) {
        sentences << qt(one.quoted.text);
    }
    return sentences.join(' ');
}

void approveTheLunch(Scratch& scratch) {
    scratch.write("in/a.txt", minutes);
    scratch.import({"in"});
    change(scratch, {.decision = {ReviewState::Approved, "night desk"}, .dropped = {1, 2, 4}});
}

} // namespace

class TestReview : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void digestsUseTheEditedOrOnlyTheApproved() {
        Scratch scratch;
        approveTheLunch(scratch);
        QCOMPARE(digestOf(scratch), "Lunch was served in the hall.");
        scratch.write("in/b.txt", "A storm took the roof off the barn.");
        scratch.import({"in"});
        QVERIFY(digestOf(scratch).contains("storm"));
        QCOMPARE(digestOf(scratch, true), "Lunch was served in the hall.");
        change(scratch, {.decision = {ReviewState::Flagged}}, {.query = "storm"});
        QCOMPARE(digestOf(scratch), "Lunch was served in the hall.");
        QCOMPARE(scratch.digest().counts.documents, 2);
    }

    void anApprovalSurvivesAMoveAndANewAnalysis() {
        Scratch scratch;
        approveTheLunch(scratch);
        std::filesystem::rename(scratch.path("in/a.txt"), scratch.path("in/moved.txt"));
        scratch.import({"in"});
        Database(scratch.archive(), Database::IfMissing::Fail)
            .executeScript("UPDATE profiles SET analysis_version = 1; UPDATE reviews SET summary = x''");
        QCOMPARE(reanalyse(engine(), scratch.archive(), {}), 1);
        QCOMPARE(scratch.list({.review = ReviewState::Approved}), QStringList("in/moved.txt"));
        QCOMPARE(digestOf(scratch, true), "Lunch was served in the hall.");
        const Review review = firstSheet(scratch).stored.review.value();
        QCOMPARE(qt(review.reviewer), "night desk");
        QVERIFY(std::abs(review.time - QDateTime::currentSecsSinceEpoch()) < 600);
    }

    void aChangedSourceMakesItStaleUntilItChangesBack() {
        Scratch scratch;
        approveTheLunch(scratch);
        const ReviewSheet seen = firstSheet(scratch);
        scratch.write("in/a.txt", QByteArray("A correction comes first. ") + minutes);
        scratch.import({"in"});
        QCOMPARE(scratch.list({.review = ReviewState::Stale}).size(), 1);
        QCOMPARE(digestOf(scratch, true), "");
        QVERIFY(digestOf(scratch).contains("pump"));
        QCOMPARE(qt(firstSheet(scratch).chosenRanges().at(0).in(firstSheet(scratch).stored.document.text)),
                 "Lunch was served in the hall.");
        QCOMPARE(faultOf([&] { saveReview(engine(), scratch.archive(), seen, {ReviewState::Approved}); }),
                 Fault::SourceChanged);
        scratch.write("in/a.txt", minutes);
        scratch.import({"in"});
        QCOMPARE(scratch.list({.review = ReviewState::Approved}).size(), 1);
    }

    void anEditWithdrawsTheApproval() {
        Scratch scratch;
        approveTheLunch(scratch);
        change(scratch, {.added = {1}});
        QCOMPARE(scratch.list({.review = ReviewState::Unreviewed}).size(), 1);
        QCOMPARE(firstSheet(scratch).chosenRanges().size(), 2U);
    }

    void notesAndFlagsAreKept() {
        Scratch scratch;
        approveTheLunch(scratch);
        change(scratch, {.decision = {.note = "ask the kitchen"}});
        QCOMPARE(scratch.list({.review = ReviewState::Approved}).size(), 1);
        change(scratch, {.decision = {ReviewState::Flagged}, .added = {1}});
        scratch.write("in/a.txt", QByteArray(minutes) + " That is all.");
        scratch.import({"in"});
        QCOMPARE(qt(firstSheet(scratch).stored.review->note), "ask the kitchen");
        QCOMPARE(digestOf(scratch), "");
    }

    void refusesWhatCannotBeDone() {
        Scratch scratch;
        approveTheLunch(scratch);
        QCOMPARE(faultOf([&] { change(scratch, {.added = {5}}); }), Fault::UnknownSentence);
        QCOMPARE(faultOf([&] { change(scratch, {.dropped = {3}}); }), Fault::EmptySummary);
        QCOMPARE(faultOf([&] { change(scratch, {.reset = true}, {.query = "quasar"}); }), Fault::NothingMatches);
        QCOMPARE(scratch.list({.review = ReviewState::Approved}).size(), 1);
    }

    void markedBoilerplateIsQuotedNowhere() {
        Scratch scratch;
        scratch.write("in/a.txt", minutes);
        scratch.import({"in"});
        markBoilerplate(scratch.archive(), {"the NORTH pump failed on Monday"}, true);
        QVERIFY(!digestOf(scratch).contains("north"));
        QCOMPARE(firstSheet(scratch).stored.summary.sentences.size(), 3U);
        QCOMPARE(firstSheet(scratch).chosenRanges().size(), 3U);
        undoCorrection(scratch.archive());
        QVERIFY(digestOf(scratch).contains("north"));
    }

    void removingADocumentRemovesItsReview() {
        Scratch scratch;
        approveTheLunch(scratch);
        removeDocuments(engine(), scratch.archive(), {}, {});
        QCOMPARE(Database(scratch.archive(), Database::IfMissing::Fail).number("SELECT count(*) FROM reviews"), 0);
    }

    void undoRetracesAnySteps() {
        Scratch scratch;
        scratch.write("in/a.txt", minutes);
        scratch.import({"in"});
        const auto state = [&] {
            const ReviewSheet sheet = firstSheet(scratch);
            return std::tuple(sheet.stored.header.review, sheet.edited, sheet.chosenRanges());
        };
        QVERIFY(holds(10, [&] {
            std::vector<decltype(state())> states;
            for (int step = anyFrom(1, 6); step > 0; --step) {
                states.push_back(state());
                const int words = anyFrom(0, 20);
                change(scratch, {.decision = {static_cast<ReviewState>(anyFrom(0, 2))},
                                 .reset = words == 1,
                                 .length = words % 2 == 0 ? std::optional(Budget{static_cast<std::size_t>(words + 1)})
                                                          : std::nullopt});
            }
            for (; !states.empty(); states.pop_back()) {
                undoCorrection(scratch.archive());
                RC_ASSERT((state() == states.back()));
            }
        }));
    }
};

QTEST_GUILESS_MAIN(TestReview)
#include "test_review.moc"
