#include "desktop/driver.h"

#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTableView>
#include <QTreeWidget>

using namespace perigist;
using namespace perigist::testing;

class TestTrainPage : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        driver_ = std::make_unique<Driver>();
        Scratch& scratch = driver_->scratch;
        scratch.writeClasses();
        scratch.write("classes/sailing/odd.txt",
                      "Knead the dough with flour and yeast, and bake the loaf in the oven.");
        scratch.write("classes/garden/0.txt", "Prune the roses.");
        scratch.write("in.jsonl", record("1", "Café 🙂 news.\r\nThe boat is in the harbour.") +
                                      record("2", "The oven and the boat."));
        scratch.import({"in.jsonl"});
        driver_->window->openArchive(scratch.archive());
        driver_->choose("trainFolder", "classes");
        QTRY_VERIFY(driver_->find("previewTree") != nullptr);
        QVERIFY(row("previewTree", "garden")->text(4).startsWith("Few examples"));
        QVERIFY(!Explorer(engine(), scratch.archive()).overview().trained);
        driver_->click("confirm");
        QTRY_VERIFY(driver_->text("trainState").contains("It is right on"));
    }

    void cleanup() { driver_.reset(); }

    void aConfusionOpensItsExamplesToRefile() {
        QCOMPARE(row("classTree", "sailing")->text(1), "6");
        QVERIFY(row("classTree", "sailing")->text(3) != "100 %"); // Its misfiled example is not recalled.
        QVERIFY(driver_->find<QPushButton>("worstConfusion")->text().endsWith(" (1)"));
        auto* matrix = driver_->find<QTableView>("confusions");
        QTest::mouseClick(matrix->viewport(), Qt::LeftButton, {},
                          matrix->visualRect(matrix->model()->index(2, 1)).center());
        QTRY_VERIFY(driver_->find<QPlainTextEdit>("caseText")->toPlainText().startsWith("Knead the dough with"));
        driver_->click("acceptClass");
        QTRY_COMPARE(row("classTree", "baking")->text(1), "6");
        QTRY_VERIFY(driver_->window->findChild<QAction*>("undo")->isEnabled());
        driver_->window->findChild<QAction*>("undo")->trigger();
        QTRY_COMPARE(row("classTree", "baking")->text(1), "5");
    }

    void classesAreMergedAndDeleted() {
        row("classTree", "garden")->setSelected(true);
        driver_->click("mergeClasses");
        QTest::keyClicks(driver_->find<QComboBox>("classTarget"), "home");
        driver_->click("confirm");
        QTRY_COMPARE(row("classTree", "home")->text(1), "6");
        row("classTree", "home")->setSelected(true);
        driver_->click("deleteClasses");
        driver_->click("confirmRemoval");
        QTRY_VERIFY(driver_->text("trainState").startsWith("Classes: 1."));
    }

    void aTriedTextIsExplainedAndAPhraseBanned() {
        driver_->find<QTabWidget>("trainTabs")->setCurrentIndex(3);
        auto* text = driver_->find<QPlainTextEdit>("triedText");
        QTest::keyClicks(text, "A Keel");
        QTRY_COMPARE(driver_->text("triedAnswer"), "sailing");
        QTRY_COMPARE(marks(text), QStringList{"Keel"});
        Q_EMIT driver_->find<QTextBrowser>("phrases")->anchorClicked(QUrl("for:0"));
        driver_->find<QMenu>("phraseMenu")->actions()[0]->trigger();
        QTRY_COMPARE(driver_->text("triedAnswer"), "Unclassified");
    }

    void theSliderAndTheMethodsChangeTheArchive() {
        QTest::keyClick(driver_->find("leastGrade"), Qt::Key_End);
        QVERIFY(driver_->text("coverage").startsWith("A label needs a grade of 95 %. Then"));
        QTRY_VERIFY(driver_->scratch.list({.unclassified = true}).contains("2"));
        driver_->find<QTabWidget>("trainTabs")->setCurrentIndex(4);
        driver_->click("compareMethods");
        QTRY_VERIFY(row("methodTable", "best")->text(1).endsWith('%'));
        driver_->find<QTreeWidget>("methodTable")->setCurrentItem(row("methodTable", "best"));
        driver_->click("adoptMethod");
        QTRY_VERIFY(driver_->text("trainState").contains("Method: best."));
    }

    void advancedDrawsACurveAndAdoptsItsWinner() {
        driver_->showPage("Train");
        driver_->find<QTabWidget>("trainTabs")->setCurrentIndex(4);
        driver_->find<QCheckBox>("advancedMethods")->setChecked(true);
        auto* methods = driver_->find<QListWidget>("methodsToCompare");
        methods->item(0)->setCheckState(Qt::Unchecked);
        methods->item(1)->setCheckState(Qt::Unchecked);
        QVERIFY(!driver_->find("compareMethods")->isEnabled());
        methods->setCurrentItem(methods->findItems("knn", Qt::MatchExactly).at(0));
        driver_->find<QComboBox>("option-weighting")->setCurrentText("idf");
        auto* curve = driver_->find<QComboBox>("curve");
        curve->setCurrentIndex(curve->findData("k"));
        driver_->click("compareMethods");
        auto* table = driver_->find<QTreeWidget>("methodTable");
        QTRY_COMPARE(table->topLevelItemCount(), 9);
        QVERIFY(driver_->find("methodCurves")->isVisible());
        const QString winner = table->currentItem()->text(0);
        QVERIFY(winner.startsWith("knn:weighting=idf"));
        driver_->click("adoptMethod");
        QTRY_VERIFY(driver_->text("trainState").contains("Method: " + winner));
    }

    void aDocumentShowsItsReasonsAndIsCorrected() {
        driver_->showPage("Explore");
        driver_->find<QTabWidget>("tabs")->setCurrentIndex(1);
        auto* list = driver_->find<QTableView>("documents");
        QTRY_VERIFY(list->model()->index(0, 1).data().toString().startsWith("Café"));
        Q_EMIT list->activated(list->model()->index(0, 1));
        QTRY_VERIFY(marks(driver_->find<QPlainTextEdit>("documentText")).join(' ').contains("boat harbour"));
        driver_->find<QAction>("correctClass")->trigger();
        QTest::keyClicks(driver_->find("className"), "news");
        QTest::keyClick(driver_->find("className"), Qt::Key_Return);
        QTRY_VERIFY(driver_->text("documentFacts").contains("news (chosen)"));
        QTRY_COMPARE(driver_->scratch.digest().counts.stale, 0);
        QCOMPARE(driver_->scratch.classify("Café news").grades[0].name, "news");
    }

private:
    [[nodiscard]] QTreeWidgetItem* row(const char* tree, const QString& name) const {
        return driver_->find<QTreeWidget>(tree)->findItems(name, Qt::MatchRecursive).at(0);
    }

    [[nodiscard]] static QStringList marks(const QPlainTextEdit* text) {
        QStringList marked;
        for (const QTextEdit::ExtraSelection& selection : text->extraSelections()) {
            marked << selection.cursor.selectedText();
        }
        marked.removeAll("");
        marked.sort();
        return marked;
    }

    std::unique_ptr<Driver> driver_;
};

QTEST_MAIN(TestTrainPage)
#include "test_train_page.moc"
