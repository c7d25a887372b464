#include "desktop/driver.h"

#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>
#include <QTabWidget>

using namespace perigist;
using namespace perigist::testing;

namespace {

QStringList rowsOf(const Driver& driver, const char* view) {
    const QAbstractItemModel* model = driver.find<QAbstractItemView>(view)->model();
    QStringList rows;
    for (int row = 0; row < model->rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < model->columnCount(); ++column) {
            cells << model->index(row, column).data().toString().remove(qt(driver.scratch.path()));
        }
        rows << cells.join('|');
    }
    return rows;
}

} // namespace

class TestSourcesPage : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        driver_ = std::make_unique<Driver>();
        driver_->scratch.write("in/letters/a.txt", "Issued 04/09/2021\n\nThe pump leaks.");
        driver_->scratch.write("in/b.csv", "id,text,product\n1,The gate is stuck.,Gate\n2,The gate rusts.,gate\n");
        driver_->scratch.write("in/empty.txt", "");
        driver_->scratch.write("in/.hidden", "Hidden.");
        driver_->scratch.import({"in"});
        driver_->window->openArchive(driver_->scratch.archive());
        QTRY_VERIFY(driver_->heading().startsWith("3 documents"));
    }

    void listsEachFileWithItsReasonAndRescans() {
        showPage("Sources");
        QTRY_COMPARE(rowsOf(*driver_, "sourceList"), QStringList{"in|3|1|1|0|No"});
        QTRY_COMPARE(rowsOf(*driver_, "fileNotes").size(), 4);
        QCOMPARE(rowsOf(*driver_, "fileNotes").first(), "Refused|empty.txt|the file is empty, so it has no text");
        QCOMPARE(rowsOf(*driver_, "fileNotes").last(), "Skipped|.hidden|fits a pattern to skip");

        driver_->find<QComboBox>("dateOrder")->setCurrentIndex(2);
        driver_->click("rescan");
        QTRY_VERIFY(driver_->text("sourceSummary").endsWith("0 added, 1 updated."));
        QCOMPARE(driver_->scratch.list(between("2021-04-09", "2021-04-09")), QStringList{"in/letters/a.txt"});
    }

    void aWatchedFolderIsFollowed() {
        showPage("Sources");
        QTRY_VERIFY(driver_->find("watch")->isEnabled());
        QTest::keyClick(driver_->find("watch"), Qt::Key_Space);
        driver_->scratch.write("in/new.txt", "A late arrival.");
        QTRY_COMPARE_WITH_TIMEOUT(rowsOf(*driver_, "sourceList"), QStringList{"in|4|1|1|0|Yes"}, 20'000);
    }

    void aSourceIsRemovedOnlyAfterConfirming() {
        showPage("Sources");
        QTRY_VERIFY(driver_->find("removeSource")->isEnabled());
        driver_->click("removeSource");
        QCOMPARE(driver_->scratch.list().size(), 3);
        driver_->click("confirmRemoval");
        QTRY_COMPARE(driver_->text("jobText"), "Removed the source and 3 documents.");
        QTRY_COMPARE(rowsOf(*driver_, "sourceList"), QStringList());
    }

    void aDateShowsItsOriginAndCanBeCorrected() {
        openFirstDocument();
        QTRY_VERIFY(driver_->text("documentFacts").startsWith("2021 (dateline; day and month are ambiguous)"));
        driver_->find<QAction>("correctDate")->trigger();
        driver_->find<QListWidget>("foundDates")->setCurrentRow(1);
        driver_->click("saveDate");
        QTRY_VERIFY(driver_->text("documentFacts").startsWith("9 Apr 2021 (correction)"));
        QTRY_COMPARE(driver_->find<QDateEdit>("from")->date(), QDate(2021, 4, 9));
        driver_->find<QAction>("correctDate")->trigger();
        driver_->click("restoreDate");
        QTRY_VERIFY(driver_->text("documentFacts").startsWith("2021 (dateline"));
    }

    void aDocumentOrAllMatchesCanBeRemoved() {
        openFirstDocument();
        QTRY_VERIFY(driver_->find("removeDocument")->isVisible());
        driver_->click("removeDocument");
        driver_->click("confirmRemoval");
        QTRY_COMPARE(driver_->text("jobText"), "Removed 1 document.");

        QTest::keyClicks(driver_->find("search"), "rusts");
        QTest::keyClick(driver_->find("search"), Qt::Key_Return);
        driver_->window->findChild<QAction*>("removeMatches")->trigger();
        QTRY_VERIFY(driver_->find("confirmRemoval") != nullptr && driver_->find("confirmRemoval")->isVisible());
        driver_->click("confirmRemoval");
        QTRY_COMPARE(driver_->scratch.list(), QStringList{"1"});
    }

    void anyFieldBreaksThePeriodDown() {
        auto* by = driver_->find<QComboBox>("breakDownBy");
        by->setCurrentText("By product");
        QTRY_COMPARE(rowsOf(*driver_, "values"), QStringList{"Gate"});
        QCOMPARE(driver_->clickBar("values", "Gate"), "2");
        QTRY_VERIFY(driver_->heading().startsWith("2 documents"));
    }

private:
    void showPage(const QString& name) const { driver_->showPage(name); }

    void openFirstDocument() const {
        driver_->find<QTabWidget>("tabs")->setCurrentIndex(1);
        auto* list = driver_->find<QAbstractItemView>("documents");
        QTRY_VERIFY(list->model()->index(0, 0).data().isValid());
        list->setCurrentIndex(list->model()->index(0, 0));
        QTest::keyClick(list, Qt::Key_Return);
    }

    std::unique_ptr<Driver> driver_;
};

QTEST_MAIN(TestSourcesPage)
#include "test_sources_page.moc"
