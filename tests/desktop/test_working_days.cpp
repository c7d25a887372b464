// The analyst's and the trainer's jobs from start to end. test_review_page.cpp has the knowledge manager's.

#include "desktop/driver.h"
#include "workflows/sample.h"

#include <QPlainTextEdit>
#include <QTableView>
#include <QTreeWidget>

using namespace perigist;
using namespace perigist::testing;

class TestWorkingDays : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theAnalystComparesDrillsDownAndReports() {
        const Driver driver;
        driver.window->openSample();
        QTRY_COMPARE(driver.heading(), "104 documents");
        driver.typeDate("from", "2025-10-01");
        driver.typeDate("to", "2026-03-31");
        driver.pick("compare", "Against the period before");
        QTRY_VERIFY(driver.text("baseline").contains("1 Apr 2025 to 30 Sep 2025"));
        QVERIFY(driver.find<QAbstractItemView>("rising")->model()->rowCount() +
                    driver.find<QAbstractItemView>("new")->model()->rowCount() >
                0);

        const QString count = driver.clickBar("classes", "batteries");
        QTRY_COMPARE(driver.heading(), count + " documents");
        QTest::keyClick(driver.window.get(), Qt::Key_D, Qt::AltModifier);
        QTRY_VERIFY(driver.find("digest")->isVisible());
        const QString start = driver.clickLink("digest", "sentence:0");
        auto* text = driver.find<QPlainTextEdit>("documentText");
        QTRY_VERIFY(text->isVisible());
        QVERIFY(text->extraSelections().at(0).cursor.selectedText().startsWith(start));

        driver.choose("exportReport", "report.pdf");
        QTRY_VERIFY(driver.text("jobText").startsWith("Wrote"));
        QFile report(qt(driver.scratch.path("report.pdf")));
        QVERIFY(report.open(QIODevice::ReadOnly));
        QVERIFY(
            qt(Scratch().extract("r.pdf", report.readAll()).at(0).result.document.text).simplified().contains(start));
    }

    void theTrainerMergesCorrectsAndUndoes() {
        const Driver driver;
        driver.window->openSample();
        QTRY_COMPARE(driver.heading(), "104 documents");
        driver.showPage("Train");
        QTRY_VERIFY(driver.text("trainState").contains("It is right on"));
        driver.click("worstConfusion");
        driver.find<QTreeWidget>("classTree")->findItems("design", Qt::MatchRecursive).at(0)->setSelected(true);
        driver.click("mergeClasses");
        QTest::keyClicks(driver.find<QComboBox>("classTarget"), "product/software");
        driver.click("confirm");
        QTRY_VERIFY(driver.text("trainState").startsWith("Classes: 8."));

        const auto corrected = [] { return Explorer(engine(), sampleArchivePath()).classes().lessons; };
        driver.showPage("Review");
        for (int number = 1; number <= 5; ++number) {
            QVERIFY(QTest::qWaitFor([&] { // The key does nothing until the document is shown.
                const auto isOpen = [&] {
                    return driver.find("className") != nullptr && driver.find("className")->isVisible();
                };
                if (!isOpen()) {
                    driver.find<QAction>("reviewClass")->trigger();
                }
                return isOpen();
            }));
            QTest::keyClicks(driver.find("className"), "archive\r");
            QTRY_COMPARE(corrected(), number);
            QTest::keyClick(driver.find("queue"), Qt::Key_Down);
        }
        driver.find<QAction>("undo")->trigger();
        QTRY_COMPARE(corrected(), 4);
    }
};

QTEST_MAIN(TestWorkingDays)
#include "test_working_days.moc"
