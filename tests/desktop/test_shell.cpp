#include "archive/search_query.h"
#include "desktop/driver.h"
#include "shell/appearance.h"
#include "shell/remembered.h"
#include "wording.h"

#include <QAccessible>
#include <QInputDialog>
#include <QMenu>
#include <QPlainTextEdit>

using namespace perigist;
using namespace perigist::testing;

class TestShell : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() {
        driver_.reset();
        desktop::useLanguage(engine().dataFolder(), "en");
    }

    void findsTheHitsOfAQuery_data() {
        QTest::addColumn<QString>("hits");
        QTest::newRow("pump") << "Pumps|pumped";
        QTest::newRow("creme") << "crème";
        QTest::newRow("\"north gate\" -pump") << "north gates";
        QTest::newRow("nor* OR 仓库") << "north|仓库";
        QTest::newRow("\"the north ga\"*") << "the north gates";
        QTest::newRow("\"ha ha ho\"") << "ha ha ho";
        QTest::newRow("\"ha ha\"") << "Ha ha|ha ha";
        QTest::newRow(" ") << "";
    }

    void findsTheHitsOfAQuery() {
        const std::string text = "Pumps at the north gates pumped crème. Ha ha ha ho. 仓库";
        QStringList hits;
        for (const TextRange range : findHits(QTest::currentDataTag(), text, Language::English)) {
            hits << qt(range.in(text));
        }
        QTEST(hits.join('|'), "hits");
    }

    void aSavedFilterComesBackAndMarksItsHits() {
        openSample("en");
        QTest::keyClicks(driver_->find("search"), "strikes\r");
        QMenu* menu = driver_->find<QPushButton>("savedFilters")->menu();
        Q_EMIT menu->aboutToShow();
        driver_->find<QAction>("saveFilter")->trigger();
        driver_->find<QInputDialog>("filterName")->setTextValue("Ports");
        driver_->find<QInputDialog>("filterName")->accept();
        driver_->click("filterBack");
        QTRY_VERIFY((Q_EMIT menu->aboutToShow(), menu->actions().at(0)->text() == "Ports"));
        menu->actions().at(0)->trigger();
        QCOMPARE(driver_->find<QLineEdit>("search")->text(), "strikes");
        QTRY_VERIFY(driver_->heading() != "104 documents");
        driver_->clickLink("digest", "sentence:0");
        QTRY_VERIFY(driver_->find("documentText")->isVisible());
        QCOMPARE(driver_->find<QPlainTextEdit>("documentText")
                     ->extraSelections()
                     .back()
                     .cursor.selectedText()
                     .toLower()
                     .left(6),
                 "strike");
    }

    void savesCharts() {
        openSample("en");
        for (const char* name : {"classes.svg", "timeline.png"}) {
            const QWidget* chart = driver_->find(QString(name).section('.', 0, 0).toLatin1());
            chart->actions().at(0)->trigger();
            driver_->answerFileDialog(name);
        }
        QVERIFY(QImage(qt(driver_->scratch.path("timeline.png"))).width() > 1000);
        QFile svg(qt(driver_->scratch.path("classes.svg")));
        QVERIFY(svg.open(QIODevice::ReadOnly) && svg.readAll().contains(">batteries<"));
    }

    void everyControlHasANameAndEveryPageFits_data() {
        QTest::addColumn<QString>("language");
        for (const char* language : {"en", "fr", "de"}) {
            QTest::newRow(language) << language;
        }
    }

    void everyControlHasANameAndEveryPageFits() {
        openSample(QTest::currentDataTag());
        QVERIFY(driver_->window->minimumSizeHint().width() <= 1280 &&
                driver_->window->minimumSizeHint().height() <= 720);
        QStringList nameless;
        for (QWidget* widget : driver_->window->findChildren<QWidget*>()) {
            const bool isControl =
                widget->focusPolicy() != Qt::NoFocus && widget->focusProxy() == nullptr &&
                widget->window() == driver_->window.get() &&
                (widget->inherits("QAbstractItemView") || widget->inherits("QComboBox") ||
                 widget->inherits("QAbstractSpinBox") || widget->inherits("QSlider") ||
                 widget->inherits("QPlainTextEdit") || widget->inherits("QTextEdit") || widget->inherits("QLineEdit"));
            if (isControl && QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty()) {
                nameless << widget->metaObject()->className() + (' ' + widget->objectName());
            }
        }
        QCOMPARE(nameless.join(", "), "");
    }

    void speaksGermanAlsoForTheEngine() {
        openSample("de");
        QCOMPARE(driver_->heading(), "104 Dokumente");
        QCOMPARE(numberText(1234), "1.234");
        QCOMPARE(languageText("fr"), "Französisch");
        const QString message = describe(Problem{Fault::ArchiveMissing, {"x.sqlite"}});
        QVERIFY2(message.contains("Archiv x.sqlite"), qPrintable(message));
    }

    void closingInTheMiddleOfAnImportLosesNothing() {
        driver_ = std::make_unique<Driver>();
        QByteArray records;
        for (int number = 0; number < 30'000; ++number) {
            records += record(QString::number(number), QString("The crew checked valve v%1.").arg(number));
        }
        driver_->scratch.write("a.jsonl", record("first", "The first note.", "2024"));
        driver_->scratch.import({"a.jsonl"});
        driver_->scratch.write("b.jsonl", records);
        driver_->window->openArchive(driver_->scratch.archive());
        QTRY_COMPARE(driver_->heading(), "1 document");
        driver_->choose("importFiles", "b.jsonl");
        QTRY_VERIFY(driver_->text("jobText").startsWith("Importing"));
        driver_->window->close();
        driver_->window.reset();
        driver_->scratch.import({"b.jsonl"});
        QCOMPARE(driver_->scratch.digest().counts.documents, 30'001);
        QCOMPARE(desktop::recentArchives().value(0), qt(driver_->scratch.archive().string()));
    }

private:
    void openSample(const char* language) {
        desktop::useLanguage(engine().dataFolder(), language);
        driver_ = std::make_unique<Driver>();
        driver_->window->openSample();
        QTRY_VERIFY(driver_->heading().startsWith("104"));
    }

    std::unique_ptr<Driver> driver_;
};

QTEST_MAIN(TestShell)
#include "test_shell.moc"
