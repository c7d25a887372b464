#include "desktop/driver.h"
#include "explore/timeline_view.h"

#include <QCalendarWidget>
#include <QClipboard>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTableView>
#include <QTextBlock>

using namespace perigist;
using namespace perigist::testing;

class TestExplore : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        driver_ = std::make_unique<Driver>();
        driver_->window->openSample();
        QTRY_COMPARE(driver_->heading(), "104 documents");
    }

    void startsOnTheSpanOfTheArchive() {
        QCOMPARE(driver_->find<QDateEdit>("from")->date().toString("yyyy-MM"), "2025-01");
        QCOMPARE(driver_->find<QDateEdit>("to")->date().toString("yyyy-MM"), "2026-12");
        QCOMPARE(driver_->find<QAbstractItemView>("intents")->model()->rowCount(), 6);
        QCOMPARE(driver_->find<QAbstractItemView>("keywords")->model()->rowCount(), 10);
    }

    void followsTypedAndPickedDates() {
        driver_->typeDate("from", "2025-10-01");
        QTRY_COMPARE(driver_->heading(), "65 documents");
        Q_EMIT driver_->find<QDateEdit>("to")->calendarWidget()->clicked(QDate(2025, 12, 31));
        QTRY_COMPARE(driver_->heading(), "13 documents");
        QVERIFY(driver_->digest().contains("cold"));
        driver_->pick("presets", "All dates");
        QTRY_COMPARE(driver_->heading(), "104 documents");
    }

    void stepsAndGoesBack() {
        driver_->typeDate("from", "2025-04-01");
        driver_->typeDate("to", "2025-06-30");
        driver_->click("later");
        QCOMPARE(driver_->find<QDateEdit>("to")->date(), QDate(2025, 9, 30));
        driver_->clickBar("classes", "batteries");
        driver_->click("filterBack");
        QTRY_VERIFY(driver_->find("filterChip") == nullptr);
        driver_->click("filterForward");
        QVERIFY(driver_->find<QPushButton>("filterChip")->text().contains("batteries"));
    }

    void comparesAndExports() {
        driver_->typeDate("from", "2026-01-01");
        driver_->pick("compare", "Against a year before");
        QTRY_VERIFY(driver_->text("baseline").contains("2025"));
        QVERIFY(driver_->find<QAbstractItemView>("classes")
                    ->model()
                    ->index(0, 0)
                    .data(desktop::BarGraph::ChangeRole)
                    .toString()
                    .contains("was"));
        driver_->find<QAction>("copyCommand")->trigger();
        QVERIFY(QGuiApplication::clipboard()->text().endsWith("--against=year-before"));
        driver_->choose("exportReport", "report");
        QTRY_VERIFY(QFile::exists(qt(driver_->scratch.path("report.pdf"))));
    }

    void takesADateAsItIsTyped() {
        for (const auto& [typed, date] :
             {std::pair("2026-03-31", QDate(2026, 3, 31)), std::pair("2026-02-10", QDate(2026, 2, 10)),
              std::pair("2026/1/5", QDate(2026, 1, 5)), std::pair("20251130", QDate(2025, 11, 30))}) {
            driver_->typeDate("to", typed);
            QCOMPARE(driver_->find<QDateEdit>("to")->date(), date);
        }
    }

    void namesAReversedPeriod() {
        driver_->typeDate("to", "2025-03-31");
        driver_->typeDate("from", "2025-06-01");

        QCOMPARE(driver_->text("problem"),
                 "The period is reversed: it starts on 2025-06-01, after its end on 2025-03-31.");
        driver_->typeDate("to", "2025-06-30");
        QCOMPARE(driver_->text("problem"), "");
    }

    void followsADragOnTheTimeline() {
        auto* timeline = driver_->find<desktop::TimelineView>("timeline");
        QTRY_COMPARE(timeline->timeline().bins.size(), 24U);
        const auto at = [&](int month) {
            return QPoint(static_cast<int>(timeline->chart().positionOf(Date::of(2026, month, 15)->first)), 40);
        };
        QTest::mousePress(timeline, Qt::LeftButton, {}, at(3));
        QTest::mouseMove(timeline, at(1));
        QTest::mouseRelease(timeline, Qt::LeftButton, {}, at(1));
        QCOMPARE(driver_->find<QDateEdit>("from")->date(), QDate(2026, 1, 1));
        QCOMPARE(driver_->find<QDateEdit>("to")->date(), QDate(2026, 3, 31));
        QTRY_VERIFY(driver_->digest().contains("recall"));
    }

    void aBarListsExactlyItsDocuments() {
        driver_->find<QTabWidget>("tabs")->setCurrentIndex(1);
        const QAbstractItemModel* list = driver_->find<QTableView>("documents")->model();
        const QString batteries = driver_->clickBar("classes", "batteries");
        QTRY_COMPARE(QString::number(list->rowCount()), batteries);
        const QString warnings = driver_->clickBar("intents", "Warn");
        QVERIFY(warnings != batteries);
        QTRY_COMPARE(QString::number(list->rowCount()), warnings);
        QTRY_COMPARE(list->index(0, desktop::DocumentTable::ClassesColumn).data().toString(), "product/batteries");
        driver_->click("filterChip");
        driver_->click("filterChip");
        QTRY_COMPARE(list->rowCount(), 104);
    }

    void aHiddenListNeverComesBackWithAnEarlierFilter() {
        auto* tabs = driver_->find<QTabWidget>("tabs");
        const QAbstractItemModel* list = driver_->find<QTableView>("documents")->model();
        tabs->setCurrentIndex(1);
        QTRY_COMPARE(list->rowCount(), 104);
        tabs->setCurrentIndex(0);
        const QString batteries = driver_->clickBar("classes", "batteries");
        tabs->setCurrentIndex(1);
        QCOMPARE(list->rowCount(), 0);
        QTRY_COMPARE(QString::number(list->rowCount()), batteries);
    }

    void aSentenceOpensItsSource() {
        const QString start = driver_->clickLink("digest", "sentence:1");
        auto* text = driver_->find<QPlainTextEdit>("documentText");
        QTRY_VERIFY(text->isVisible());
        QCOMPARE(text->extraSelections().at(0).cursor.selectedText().left(30).trimmed(), start);
        QVERIFY(driver_->text("documentFacts").contains("(file name)"));
        QVERIFY(driver_->find("openOriginal")->isEnabled());
        driver_->click("back");
        QVERIFY(driver_->find("digest")->isVisible());
    }

    void aListedDocumentOpensByKeys() {
        driver_->find<QTabWidget>("tabs")->setCurrentIndex(1);
        auto* list = driver_->find<QTableView>("documents");
        QTRY_COMPARE(list->model()->rowCount(), 104);
        const QModelIndex last = list->model()->index(103, desktop::DocumentTable::TitleColumn);
        QTest::keyClick(list, Qt::Key_End, Qt::ControlModifier);
        QTRY_VERIFY(last.data().isValid());
        QTest::keyClick(list, Qt::Key_Return);
        QTRY_COMPARE(driver_->text("documentTitle"), last.data().toString());
    }

    void searchesAndExplainsAFaultyQuery() {
        auto* search = driver_->find<QLineEdit>("search");
        QTest::keyClicks(search, "strike AND");
        QTRY_VERIFY(driver_->text("problem").contains("a word on each side of AND"));
        QTest::keyClicks(search, " nonesuch");
        QTRY_COMPARE(driver_->heading(), "0 documents");
        QCOMPARE(driver_->text("problem"), "");
    }

    void aKeywordNarrowsTheFilter() {
        auto* keywords = driver_->find<QAbstractItemView>("keywords");
        const QModelIndex first = keywords->model()->index(0, 0);
        const QString keyword = first.data().toString();
        QTest::mouseClick(keywords->viewport(), Qt::LeftButton, {}, keywords->visualRect(first).center());
        QCOMPARE(driver_->find<QLineEdit>("search")->text(), '"' + keyword + '"');
        QTRY_VERIFY(driver_->heading() != "104 documents");
        QVERIFY(driver_->heading() != "0 documents");
    }

private:
    std::unique_ptr<Driver> driver_;
};

QTEST_MAIN(TestExplore)
#include "test_explore.moc"
