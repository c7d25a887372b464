#include "archive/job_lock.h"
#include "desktop/driver.h"
#include "workflows/sample.h"

using namespace perigist;
using namespace perigist::testing;

class TestJobs : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void trainsAndImportsFromTheFirstStart() {
        Driver driver;
        driver.scratch.writeClasses();
        driver.scratch.write("in/2024-03-01.txt", "The <b>boat</b> & its crew left the harbour.");
        driver.scratch.write("in/undated.jsonl", record({}, "The loaf is in the oven."));
        driver.scratch.write("in/empty.txt", "");
        driver.window->openArchive(driver.scratch.archive());
        QTRY_VERIFY(driver.find("importFolderButton")->isVisible());

        driver.choose("trainFolder", "classes");
        QTRY_VERIFY(driver.find("confirm") != nullptr);
        driver.click("confirm");
        QTRY_VERIFY(driver.text("jobText").startsWith("Training is done"));
        driver.showPage("Explore");
        QTRY_VERIFY(driver.text("archiveState").contains("trained"));
        driver.choose("importFolder", "in");
        QTRY_COMPARE(driver.text("jobText"), "Found 3 documents: 2 added, 1 refused.");
        QTRY_COMPARE(driver.heading(), "2 documents    1 of them without a date");
        QVERIFY(driver.digest().contains("The <b>boat</b> & its crew"));
        QCOMPARE(driver.clickBar("classes", "sailing"), "1");

        driver.click("showProblems");
        const QAbstractItemModel* problems = driver.find("problems")->findChild<QAbstractItemView*>()->model();
        QVERIFY(problems->index(0, 0).data().toString().endsWith("empty.txt: the file is empty, so it has no text"));
    }

    void ownDocumentsNeverJoinTheSample() {
        Driver driver;
        driver.scratch.write("in/a.txt", "My own note.");
        driver.window->openSample();
        QTRY_COMPARE(driver.heading(), "104 documents");
        driver.choose("importFolder", "in");
        QTRY_VERIFY(driver.heading().startsWith("1 document"));
        QCOMPARE(Explorer(engine(), sampleArchivePath()).overview().counts.documents, 104);
        QCOMPARE(Explorer(engine(), defaultArchivePath()).overview().counts.documents, 1);
    }

    void aJobCanBeCancelledOrClosedOn() {
        Driver driver;
        driver.scratch.write("first.txt", "The first note.");
        driver.scratch.write("in/a.txt", "The second note.");
        driver.scratch.import({"first.txt"});
        driver.window->openArchive(driver.scratch.archive());
        const auto lock = lockForJob(driver.scratch.archive(), {}); // Keeps every job of the window waiting.

        driver.choose("importFolder", "in");
        QTRY_VERIFY(driver.text("jobText").startsWith("Waiting"));
        QVERIFY(driver.find("jobProgress")->isVisible());
        QVERIFY(!driver.window->findChild<QAction*>("trainFolder")->isEnabled());
        QTRY_VERIFY(driver.digest().contains("The first note."));
        driver.click("cancelJob");
        QTRY_VERIFY(driver.text("jobText").startsWith("The import was cancelled"));

        driver.choose("importFolder", "in");
        QTRY_VERIFY(driver.text("jobText").startsWith("Waiting"));
        driver.window->close();
        driver.window.reset();
        QCOMPARE(driver.scratch.list(), QStringList{"first.txt"});
    }

    void repairsAndBacksUp() {
        Driver driver;
        driver.scratch.write("a.txt", "The first note.");
        driver.scratch.import({"a.txt"});
        driver.scratch.change("INSERT INTO cards SELECT 1, 1, 0, 0, bytes FROM cards");
        driver.window->openArchive(driver.scratch.archive());
        QTRY_VERIFY(driver.heading().startsWith("2 documents"));
        driver.window->findChild<QAction*>("checkArchive")->trigger();
        QTRY_COMPARE(driver.text("jobText"), "The archive was repaired.");
        QTRY_VERIFY(driver.heading().startsWith("1 document"));
        driver.choose("backUp", "copy.sqlite");
        QTRY_VERIFY(driver.text("jobText").startsWith("Copied 1 document"));
        QCOMPARE(Explorer(engine(), driver.scratch.path("copy.sqlite")).count({.query = "note"}), 1);
    }

    void aFailureIsAPlainMessage() {
        Driver driver;
        driver.window->openArchive(driver.scratch.write("letter.txt", "Not an archive at all."));
        QTRY_VERIFY(driver.text("archiveState").endsWith("letter.txt is not a Perigist archive."));
        std::filesystem::create_directory(driver.scratch.path("nothing"));
        driver.window->openArchive(driver.scratch.archive());
        driver.choose("trainFolder", "nothing");
        QTRY_VERIFY(driver.text("jobText").startsWith("There are no examples"));
    }
};

QTEST_MAIN(TestJobs)
#include "test_jobs.moc"
