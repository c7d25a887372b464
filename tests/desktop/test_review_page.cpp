#include "desktop/driver.h"
#include "jobs/archive_jobs.h"
#include "workflows/sample.h"

#include <QCheckBox>
#include <QTableView>
#include <thread>

using namespace perigist;
using namespace perigist::testing;

class TestReviewPage : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        driver_ = std::make_unique<Driver>();
        driver_->window->openSample();
        QTRY_COMPARE(driver_->heading(), "104 documents");
        driver_->showPage("Review");
        QTRY_VERIFY(!driver_->text("sheetTitle").isEmpty());
        QVERIFY(QTest::qWaitForWindowActive(driver_->window.get()));
    }

    void cleanup() { driver_.reset(); }

    void reviewsTwentyByKeyboardAndPublishesThem() {
        for (int number = 0; number < 20; ++number) {
            const QString title = driver_->text("sheetTitle");
            if (number % 10 == 0) {
                press("+");
                QVERIFY(driver_->text("sheetFacts").contains("Edited"));
            }
            press(number == 5 ? "f" : "a");
            QTRY_VERIFY(driver_->text("sheetTitle") != title);
        }
        QTRY_COMPARE(count(ReviewState::Approved), 19);
        QCOMPARE(count(ReviewState::Flagged), 1);
        QTRY_COMPARE(driver_->find<QComboBox>("reviewState")->currentText(), "Unreviewed (84)");

        driver_->showPage("Words");
        driver_->pick("dictionary", "Cues: General");
        QTRY_VERIFY(driver_->find<QComboBox>("section")->currentText() == "bonus");
        QTest::keyClicks(driver_->find("newEntry"), "Heron\r");
        QTRY_VERIFY(driver_->text("jobText").startsWith("Brought 104 documents"));

        driver_->showPage("Explore");
        driver_->find<QCheckBox>("approvedOnly")->setChecked(true);
        QTRY_VERIFY(driver_->digest().contains("Approved summaries read: 19."));
    }

    void undoGoesBackToTheDocument() {
        const QString first = driver_->text("sheetTitle");
        press("a");
        QTRY_VERIFY(driver_->text("sheetTitle") != first);
        press("u");
        QTRY_COMPARE(driver_->text("sheetTitle"), first);
        QCOMPARE(count(ReviewState::Approved), 0);
    }

    void dropsASentenceAndMarksBoilerplate() {
        const auto firstSentence = [&] {
            return driver_->find<QTextBrowser>("sheetSummary")->toPlainText().section('\n', 0, 0);
        };
        const QString sentence = firstSentence();
        press("x");
        QVERIFY(firstSentence() != sentence);
        press("xb");
        QTRY_VERIFY(driver_->text("sentenceReasons").contains("boilerplate"));
        QVERIFY(firstSentence() != sentence);
        QCOMPARE(qt(Explorer(engine(), sampleArchivePath()).boilerplate()), QStringList(sentence));
    }

    void arrivalsJoinTheQueueAndLeaveTheNoteAlone() {
        const QString first = driver_->text("sheetTitle");
        press("a");
        QTRY_VERIFY(driver_->text("sheetTitle") != first);
        driver_->find<QLineEdit>("reviewNote")->setText("Half a thought");
        desktop::startImport(driver_->window->jobs(), {engine(), sampleArchivePath()},
                             {qt(driver_->scratch.write("new.txt", "A new pump."))});
        QTRY_COMPARE(driver_->find<QTableView>("queue")->model()->rowCount(), 105);
        QCOMPARE(driver_->find<QLineEdit>("reviewNote")->text(), "Half a thought");
    }

    void closingSavesWhatWaitsForAnotherWriter() {
        Database other(sampleArchivePath(), Database::IfMissing::Fail);
        std::optional<Transaction> lock(std::in_place, other, Transaction::Kind::Write);
        press("+a");
        const std::jthread releaser([&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(200));
            lock.reset();
        });
        driver_->window.reset();
        QCOMPARE(count(ReviewState::Approved), 1);
    }

    void anOpenDocumentShowsWhatWasCorrectedElsewhere() {
        driver_->showPage("Explore");
        driver_->clickLink("digest", "sentence:0");
        QTRY_VERIFY(!driver_->text("documentFacts").isEmpty());
        driver_->showPage("Review");
        correctsTheDateOfManyAtOnce();
        driver_->showPage("Explore");
        QTRY_VERIFY(driver_->text("documentFacts").startsWith("2001"));
    }

    void correctsTheDateOfManyAtOnce() {
        auto* queue = driver_->find<QTableView>("queue");
        QTest::keyClick(queue, Qt::Key_A, Qt::ControlModifier);
        press("d");
        driver_->find<QLineEdit>("typedDate")->setText("2001");
        driver_->click("saveDate");
        QTRY_COMPARE(Explorer(engine(), sampleArchivePath()).count(between("2001", "2001")), 104);
    }

private:
    void press(const QString& keys) { QTest::keyClicks(driver_->find("sheetText"), keys); }
    static std::int64_t count(ReviewState state) {
        return Explorer(engine(), sampleArchivePath()).count({.review = state});
    }

    std::unique_ptr<Driver> driver_;
};

QTEST_MAIN(TestReviewPage)
#include "test_review_page.moc"
