#include "support/support.h"
#include "workflows/correct.h"
#include "workflows/remove.h"
#include "workflows/watch.h"

#include <QFile>

using namespace perigist;
using namespace perigist::testing;

namespace {

namespace fs = std::filesystem;

Explorer explorerOf(const Scratch& scratch) {
    return {engine(), scratch.archive()};
}

DocumentHeader headerOf(const Scratch& scratch, const char* query) {
    DocumentHeader found;
    explorerOf(scratch).list({.query = query}, 0, 1, [&](const DocumentHeader& one) { found = one; });
    return found;
}

QStringList notesOf(const Scratch& scratch) {
    QStringList notes;
    for (const FileNote& note : explorerOf(scratch).fileNotes(explorerOf(scratch).sources().at(0).id)) {
        notes << nameOf(note.kind) + (' ' + qt(note.id).remove(qt(scratch.path())));
    }
    return notes;
}

bool fileHolds(const Scratch& scratch, const char* word) {
    return std::ranges::any_of(std::array{"archive.sqlite", "archive.sqlite-wal"}, [&](const char* name) {
        QFile file(qt(scratch.path(name)));
        return file.open(QIODevice::ReadOnly) && file.readAll().contains(word);
    });
}

} // namespace

class TestSources : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRescanReadsOnlyWhatChanged() {
        Scratch scratch;
        const std::string path = scratch.write("in/a.txt", "The pump leaks.");
        scratch.import({"in"});
        // Other bytes under the same size and time show whether the file is opened again.
        const fs::file_time_type time = fs::last_write_time(path);
        scratch.write("in/a.txt", "The gate leaks.");
        fs::last_write_time(path, time);
        scratch.write("in/b.txt", "A new one.");
        const ImportReport report = rescan(engine(), scratch.archive(), {}, {});
        QCOMPARE(report.added, 1);
        QCOMPARE(report.unchanged, 1);
        QCOMPARE(scratch.list({.query = "pump"}).size(), 1);
    }

    void aMovedFileIsTheSameDocumentWithItsCorrections() {
        Scratch scratch;
        scratch.write("in/inbox/a.txt", "The pump leaks.");
        scratch.import({"in"});
        const DocumentKey key = headerOf(scratch, "pump").key;
        correctDocuments(scratch.archive(), {.keys = {key}}, {.date = Date::of(2001), .labels = {{"repairs"}}});
        fs::rename(scratch.path("in/inbox"), scratch.path("in/2024"));

        const ImportReport report = rescan(engine(), scratch.archive(), {}, {});
        QCOMPARE(QList({report.unchanged, report.moved, report.offline, report.found()}),
                 QList<std::int64_t>({1, 1, 0, 1}));
        const DocumentHeader moved = headerOf(scratch, "pump");
        QCOMPARE(moved.key, key);
        QCOMPARE(qt(moved.id), qt(scratch.path("in/2024/a.txt")));
        QCOMPARE(qt(moved.date), "2001");
        QCOMPARE(qt(moved.labels), QStringList{"repairs"});
        QCOMPARE(qt(explorerOf(scratch).countBy({}, "folder")), QStringList{"in/2024=1"});
    }

    void aMoveChangesADateThatCameFromThePath() {
        Scratch scratch;
        scratch.write("in/2023/a.txt", "The pump leaks.");
        scratch.import({"in"});
        const DocumentKey key = headerOf(scratch, "pump").key;
        fs::rename(scratch.path("in/2023/a.txt"), scratch.path("in/2024-03-01.txt"));
        QCOMPARE(scratch.import({"in"}), "0 0 1 0 0");
        QCOMPARE(headerOf(scratch, "pump").key, key);
        QCOMPARE(qt(headerOf(scratch, "pump").date), "2024-03-01");
        QCOMPARE(scratch.list().size(), 1);
    }

    void oneFileOfASourceKeepsItsFolderDate() {
        Scratch scratch;
        scratch.write("in/2024/03/15/a.txt", "The pump leaks.");
        scratch.import({"in"});
        scratch.write("in/2024/03/15/a.txt", "The pump is mended.");
        QCOMPARE(scratch.import({"in/2024/03/15/a.txt"}), "0 1 0 0 0");
        QCOMPARE(qt(headerOf(scratch, "pump").date), "2024-03-15");
    }

    void aCorrectionFollowsItsTextWhenANewFileTakesItsName() {
        Scratch scratch;
        scratch.write("in/report.txt", "The pump leaks.");
        scratch.import({"in"});
        correctDocuments(scratch.archive(), {.query = "pump"}, {.labels = {{"repairs"}}});
        fs::rename(scratch.path("in/report.txt"), scratch.path("in/report_old.txt"));
        scratch.write("in/report.txt", "The gate is new.");
        scratch.import({"in"});
        QCOMPARE(scratch.list({.classes = {"repairs"}}), QStringList{"in/report_old.txt"});
        QCOMPARE(scratch.list().size(), 2);
    }

    void aCorrectionOutranksARecordsOwnLabels() {
        Scratch scratch;
        scratch.write("a.jsonl", record("1", "Text.", {}, {"theirs"}));
        scratch.import({"a.jsonl"}, {.changes = {.keepLabels = true}});
        correctDocuments(scratch.archive(), {.ids = {"1"}}, {.labels = {{"mine"}}});
        scratch.write("a.jsonl", record("1", "Text.", {}, {"theirs"}));
        scratch.import({"a.jsonl"});
        QCOMPARE(scratch.list({.classes = {"mine"}}), QStringList{"1"});
    }

    void aMailDeletedFromItsMailboxIsOffline() {
        Scratch scratch;
        const QByteArray second = "From b\nSubject: Gate\n\nThe gate is new.\n";
        scratch.write("a.mbox", "From a\nSubject: Pump\n\nThe pump leaks.\n\n" + second);
        scratch.import({"a.mbox"});
        scratch.write("a.mbox", second);
        QCOMPARE(scratch.import({"a.mbox"}), "0 0 1 0 0");
        QCOMPARE(scratch.list(), QStringList({"a.mbox#1 (deleted)", "a.mbox#1"}));
        QVERIFY(headerOf(scratch, "pump").offline);
        QVERIFY(!headerOf(scratch, "gate").offline);
    }

    void anUnpluggedFolderIsOfflineUntilItIsBack() {
        Scratch scratch;
        scratch.write("in/a.txt", "The pump leaks.");
        scratch.import({"in"});
        fs::rename(scratch.path("in"), scratch.path("away"));
        QCOMPARE(rescan(engine(), scratch.archive(), {}, {}).offline, 1);
        QVERIFY(headerOf(scratch, "pump").offline);
        QCOMPARE(notesOf(scratch), QStringList{"offline in/a.txt"});
        fs::rename(scratch.path("away"), scratch.path("in"));
        QCOMPARE(scratch.import({"in"}), "0 0 1 0 0");
        QVERIFY(!headerOf(scratch, "pump").offline);
    }

    void everyFileIsAccountedFor() {
        Scratch scratch;
        scratch.write("in/good.txt", "Fine.");
        scratch.write("in/cut.pdf", "%PDF-1.4\n1 0 obj\n<< /Type /Cat");
        scratch.write("in/empty.txt", "");
        for (const char* name : {"in/.hidden", "in/~$lock.docx", "in/run.LOG", "in/drafts/old/b.txt"}) {
            scratch.write(name, name);
        }
        SourceChanges changes{.skip = std::vector<std::string>{"*.log", "drafts/*"}};
        QCOMPARE(scratch.import({"in"}, {.changes = changes}), "1 0 0 0 2");
        const QStringList notes{"refused in/cut.pdf",    "refused in/empty.txt", "skipped in/.hidden",
                                "skipped in/drafts/old", "skipped in/run.LOG",   "skipped in/~$lock.docx"};
        QCOMPARE(notesOf(scratch), notes);

        scratch.write("in/empty.txt", "Mended.");
        fs::remove(scratch.path("in/cut.pdf"));
        QCOMPARE(scratch.import({"in"}), "1 0 1 0 0"); // The source remembers its patterns.
        QCOMPARE(notesOf(scratch), notes.sliced(2));

        scratch.write("in/program.exe", "MZ");
        QCOMPARE(scratch.import({"in"}), "0 0 2 0 1");
        changes.skip->emplace_back("*.exe");
        scratch.import({"in"}, {.changes = changes});
        QCOMPARE(notesOf(scratch).filter("program"), QStringList{"skipped in/program.exe"});
    }

    void aSourceCanNameItsEncoding() {
        Scratch scratch;
        scratch.write("a.txt", "\xE2\xEE\xE4\xE0");
        QCOMPARE(faultOf([&] { scratch.import({"a.txt"}, {.changes = {.encoding = "nonsense"}}); }),
                 Fault::UnknownEncoding);
        scratch.import({"a.txt"}, {.changes = {.encoding = "windows-1252"}});
        QCOMPARE(scratch.import({"a.txt"}, {.changes = {.encoding = "windows-1251"}}), "0 1 0 0 0");
        QCOMPARE(scratch.list({.query = "вода"}), QStringList{"a.txt"});
    }

    void nearDuplicatesAreKeptAndLinked() {
        Scratch scratch;
        const QString form =
            "Please deliver %1 crates of apples to the north dock before noon, and leave the %2 with the porter.";
        scratch.write("a.jsonl", record("12", form.arg(12).arg("invoice")) + record("17", form.arg(17).arg("invoice")) +
                                     record("note", form.arg(3).arg("note")) +
                                     record("other", "The porter took 12 crates to the market."));
        QCOMPARE(scratch.import({"a.jsonl"}), "4 0 0 0 0");
        Explorer explorer = explorerOf(scratch);
        QStringList similar;
        for (const DocumentHeader& one :
             explorer.details(explorer.document(headerOf(scratch, "12 apples").key)).similar) {
            similar << qt(one.id);
        }
        QCOMPARE(similar, QStringList({"17", "note"}));
    }

    void removedWordsLeaveTheFileAndStayOut() {
        Scratch scratch;
        const QByteArray records = record("1", "The zyxwvut plan is secret.") + record("2", "The pump leaks.");
        scratch.write("in/a.jsonl", records);
        scratch.import({"in"});
        const Explorer openMeanwhile = explorerOf(scratch);
        QVERIFY(fileHolds(scratch, "yxwvut"));
        QCOMPARE(removeDocuments(engine(), scratch.archive(), {.query = "secret"}, {}), 1);
        QVERIFY(!fileHolds(scratch, "yxwvut"));
        QCOMPARE(scratch.digest().counts.documents, 1);

        scratch.write("in/a.jsonl",
                      record("1", "Edited since.") + record("2", "The pump leaks.") + record("3", "New."));
        QCOMPARE(rescan(engine(), scratch.archive(), {}, {}).skipped, 1);
        QCOMPARE(scratch.list(), QStringList({"2", "3"}));
        QCOMPARE(scratch.import({"in"}), "1 0 2 0 0");
    }

    void aPurgeThatWasStoppedIsResumed() {
        Scratch scratch;
        scratch.write("a.txt", "The zyxwvut plan is secret.");
        scratch.import({"a.txt"});
        std::stop_source stop;
        const JobControl control{stop.get_token(), [&](const Progress& progress) {
                                     if (progress.stage == Stage::Purging) {
                                         stop.request_stop();
                                     }
                                 }};
        QCOMPARE(faultOf([&] { removeDocuments(engine(), scratch.archive(), {.query = "secret"}, control); }),
                 Fault::Cancelled);
        QVERIFY(explorerOf(scratch).overview().purgePending);
        QVERIFY(fileHolds(scratch, "yxwvut"));
        purge(engine(), scratch.archive(), {});
        QVERIFY(!explorerOf(scratch).overview().purgePending);
        QVERIFY(!fileHolds(scratch, "yxwvut"));
    }

    void removingASourceKeepsWhatAnotherHas() {
        Scratch scratch;
        scratch.write("first/own.txt", "Only here.");
        scratch.write("first/copy.txt", "In both.");
        scratch.write("second/copy.txt", "In both.");
        scratch.import({"first", "second"});
        QCOMPARE(removeSource(engine(), scratch.archive(), scratch.path("first"), {}), 1);
        QCOMPARE(scratch.list(), QStringList{"second/copy.txt"});
        QCOMPARE(explorerOf(scratch).sources().size(), 1U);
        QVERIFY(!fileHolds(scratch, "/first"));
    }

    void theWatcherFindsChangesAndIgnoresItsOwnArchive() {
        Scratch scratch;
        scratch.write("a.txt", "The first.");
        scratch.import({""});
        FolderWatcher watcher(scratch.archive());
        const auto changed = [&] {
            const std::vector<std::string> names = watcher.changedAmong(explorerOf(scratch).sources(), {});
            if (!names.empty()) {
                rescan(engine(), scratch.archive(), {.sources = names, .onlySettled = true}, {});
                fs::last_write_time(scratch.archive(), fs::last_write_time(scratch.archive()) - std::chrono::hours(1));
            }
            return !names.empty();
        };
        QVERIFY(changed());
        QVERIFY(!changed());

        fs::last_write_time(scratch.write("b.txt", "Still being"), fs::file_time_type::clock::now());
        QVERIFY(!changed());
        scratch.write("b.txt", "The first half, ");
        QVERIFY(changed());
        scratch.write("b.txt", "The first half, and the second.");
        QVERIFY(changed());
        QVERIFY(!changed());
        QCOMPARE(scratch.list({.query = "half"}), QStringList{"b.txt"});
        QCOMPARE(scratch.list({.query = "half second"}), QStringList{"b.txt"});
    }
};

QTEST_GUILESS_MAIN(TestSources)
#include "test_sources.moc"
