#include "desktop/driver.h"

#include <QCheckBox>
#include <QPlainTextEdit>
#include <QTableView>

using namespace perigist;
using namespace perigist::testing;

class TestWordsPage : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        driver_ = std::make_unique<Driver>();
        driver_->scratch.write("a.jsonl", record("1", "Please wire me the sum.", "2024-01-01") +
                                              record("2", "The switch is awful.", "2024-01-02"));
        driver_->scratch.import({"a.jsonl"});
        driver_->window->openArchive(driver_->scratch.archive());
        QTRY_COMPARE(driver_->heading(), "2 documents");
    }

    void cleanup() { driver_.reset(); }

    void anIntentOfOnesOwnIsPreviewedAndReachesTheBars() {
        openEntries();
        driver_->find<QComboBox>("section")->setCurrentText("wants money");
        QTest::keyClicks(driver_->find("newEntry"), "wire me");
        driver_->click("addEntry");
        QTest::keyClicks(driver_->find("previewText"), "Wire me a pound.");
        QTRY_VERIFY(driver_->find<QTextBrowser>("previewResult")->toPlainText().contains("wants money: Wire me"));
        driver_->showPage("Explore");
        QTRY_COMPARE(driver_->find<QAbstractItemView>("intents")->model()->rowCount(), 2);
    }

    void aFaultyLineIsNamedAndClosingKeepsWhatWasTyped() {
        openEntries();
        driver_->find<QPlainTextEdit>("ownEntries")->insertPlainText("[quit]\n(so long");
        QTRY_VERIFY(driver_->text("wordsProblems").startsWith("Line 2: "));
        driver_->window.reset();
        QCOMPARE(qt(engine().of(driver_->scratch.archive())->customs().words.at("en/intents")), "[quit]\n(so long");
    }

    void aDocumentShowsItsEvidenceAndTakesACorrection() {
        driver_->clickBar("intents", "Complain");
        QTRY_COMPARE(driver_->heading(), "1 document");
        driver_->clickLink("digest", "sentence:0");
        QTRY_VERIFY(driver_->find<QTextBrowser>("documentSummary")->toPlainText().contains("Complain: awful"));
        QCOMPARE(driver_->find<QPlainTextEdit>("documentText")->extraSelections().back().cursor.selectedText(),
                 "awful");
        driver_->find<QAction>("correctIntents")->trigger();
        driver_->find<QCheckBox>("quit")->setChecked(true);
        QVERIFY(!driver_->find<QCheckBox>("warn")->isEnabled());
        driver_->click("saveIntents");
        QTRY_COMPARE(driver_->scratch.list({.intents = {"quit"}}), QStringList("2"));
    }

private:
    void openEntries() {
        driver_->showPage("Words");
        QTRY_VERIFY(driver_->find<QComboBox>("section")->count() > 0);
    }

    std::unique_ptr<Driver> driver_;
};

QTEST_MAIN(TestWordsPage)
#include "test_words_page.moc"
