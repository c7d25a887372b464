#include "support/property.h"
#include "support/support.h"

using namespace perigist;
using namespace perigist::testing;

// Scratch::import gives "added updated unchanged duplicates refused".
class TestImport : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void importingAgainAddsNothing() {
        Scratch scratch;
        scratch.write("in/a.txt", "The pump leaks.");
        scratch.write("in/b.jsonl", record("1", "The gate is shut.") + record({}, "No id."));
        QCOMPARE(scratch.import({"in"}), "3 0 0 0 0");
        QCOMPARE(scratch.import({"in"}), "0 0 3 0 0");
        scratch.write("in/b.jsonl", record({}, "No id.") + record("1", "The gate is shut."));
        QCOMPARE(scratch.import({"in/../in/", "in/a.txt"}), "0 0 3 0 0");
        QCOMPARE(scratch.import({"in/b.jsonl"}), "0 0 2 0 0");
        QCOMPARE(scratch.list(), QStringList({"in/a.txt", "1", "in/b.jsonl#1"}));
    }

    void anEditedFileReplacesItsDocument() {
        Scratch scratch;
        scratch.write("a.txt", "The pump leaks.");
        scratch.import({"a.txt"});
        scratch.write("a.txt", "The gate leaks.");
        QCOMPARE(scratch.import({"a.txt"}), "0 1 0 0 0");
        QCOMPARE(scratch.list({.query = "pump"}), QStringList());
        QCOMPARE(scratch.list({.query = "gate leaks"}), QStringList{"a.txt"});
    }

    void theSameBytesAreOneDocumentUnlessTheirDatesDiffer() {
        Scratch scratch;
        for (const char* name : {"in/a/x.txt", "in/b/y.txt", "in/2024-01-01.txt", "in/2024-01-02.txt"}) {
            scratch.write(name, "The same words.");
        }
        QCOMPARE(scratch.import({"in"}), "3 0 0 1 0");
        for (const char* folder : {"in/a", "in/b"}) {
            QCOMPARE(scratch.list({.folder = scratch.path(folder)}).size(), 1);
        }
    }

    void recordIdsBelongToTheirSource() {
        Scratch scratch;
        scratch.write("week1.jsonl", record("1", "Open.") + record("2", "Open.") + record("3", "Old."));
        scratch.write("week2.jsonl", record("4", "New.") + record("2", "Closed.") + record("1", "Open."));
        scratch.write("other.jsonl", record("1", "From another system."));
        QCOMPARE(scratch.import({"week1.jsonl"}), "3 0 0 0 0");
        QCOMPARE(scratch.import({"week2.jsonl"}, {.source = scratch.path("week1.jsonl")}), "1 1 1 0 0");
        QCOMPARE(scratch.import({"other.jsonl"}), "1 0 0 0 0");
        QCOMPARE(scratch.list({.query = "closed"}), QStringList{"2"});
        QCOMPARE(scratch.list().size(), 5);
    }

    void oneIdOnSeveralRecordsLosesNone() {
        Scratch scratch;
        const QByteArray records = record("1", "Question.") + record("1", "Answer.") + record("1", "Answer.");
        scratch.write("a.jsonl", records);
        QCOMPARE(scratch.import({"a.jsonl"}), "2 0 0 1 0");
        scratch.write("a.jsonl", records);
        QCOMPARE(scratch.import({"a.jsonl"}), "0 0 2 1 0");
    }

    void shortIdsOfSeveralSourcesNeverMeet() {
        Scratch scratch;
        for (const QString name : {"a.jsonl", "b.jsonl", "c.jsonl"}) {
            QByteArray records;
            for (int id = 0; id < 300; ++id) {
                records += record(QString::number(id), "From " + name);
            }
            scratch.write(name, records);
            QCOMPARE(scratch.import({name}), "300 0 0 0 0");
        }
    }

    void unrelatedExportsInOneFolderStayApart() {
        Scratch scratch;
        scratch.write("in/reviews.jsonl", record("1", "A review.", "2024-01-01"));
        scratch.write("in/tickets.jsonl", record("1", "A ticket.", "2024-02-02"));
        QCOMPARE(scratch.import({"in"}), "2 0 0 0 0");
        scratch.write("in/tickets (2).jsonl", record("1", "A ticket, closed.", "2024-02-02"));
        QCOMPARE(scratch.import({"in"}), "0 1 2 0 0");
        QCOMPARE(scratch.list({.query = "review OR closed"}).size(), 2);
    }

    void theLaterExportWinsWhicheverIsReadLast() {
        Scratch scratch;
        scratch.write("in/week10.jsonl", record("1", "Closed."));
        scratch.write("in/week9.jsonl", record("1", "Open."));
        QCOMPARE(scratch.import({"in"}), "1 0 0 1 0");
        QCOMPARE(scratch.list({.query = "closed"}), QStringList{"1"});
    }

    void recordsThatShareAnIdSurviveTheNextExport() {
        Scratch scratch;
        scratch.write("in/w1.jsonl", record("7", "First.") + record("7", "Second."));
        scratch.import({"in"});
        scratch.write("in/w2.jsonl", record("7", "Third.") + record("7", "Second."));
        QCOMPARE(scratch.import({"in"}), "1 0 3 0 0");
        QCOMPARE(scratch.list().size(), 3);
    }

    void faultsAreNamedEveryTimeAndTheRestIsStored() {
        Scratch scratch;
        scratch.write("a.jsonl", record("1", "Fine.", "2024-01-01") + "{oops\n" + record("3", "Vague.", "04/09/2021"));
        scratch.write("empty.txt", "");
        QCOMPARE(scratch.import({"missing", "empty.txt", "a.jsonl"}), "2 0 0 0 3");
        QCOMPARE(scratch.import({"missing", "empty.txt", "a.jsonl"}), "0 0 2 0 3");
        QCOMPARE(scratch.notices.size(), 4);
        QCOMPARE(scratch.notices[0], "missing: no such file or folder");
        QVERIFY(scratch.notices[2].startsWith("a.jsonl#2: line 2 is not valid JSON"));
        QVERIFY(scratch.notices[3].startsWith("3: the date is ambiguous (2021-09-04 or 2021-04-09)"));
        QCOMPARE(scratch.list(between("2021", "2021")), QStringList{"3"});
    }

    void keptLabelsOutrankTheClassifier() {
        Scratch scratch;
        scratch.writeClasses();
        scratch.write("a.jsonl", record("1", "The boat is in the harbour.", {}, {"travel/sea"}));
        scratch.import({"a.jsonl"});
        QCOMPARE(scratch.list({.classes = {"travel"}}), QStringList{});
        scratch.import({"a.jsonl"}, {.changes = {.keepLabels = true}});
        scratch.train({"classes"});
        scratch.write("a.jsonl", record("1", "The boat has left the harbour."));
        QCOMPARE(scratch.import({"a.jsonl"}), "0 1 0 0 0");
        QCOMPARE(qt(scratch.digest().counts.classes), QStringList({"travel=1", "travel/sea=1"}));
    }

    void otherFieldsCanBeFilteredBy() {
        Scratch scratch;
        scratch.write("a.jsonl", "{'id': '1', 'text': 'A.', 'Product': 'Wren', 'tags': ['x', 'y'], 'stars': 5}"_json
                                 "\n"
                                 "{'id': '2', 'text': 'B.', 'Product': 'Heron', 'tags': ['y']}"_json);
        scratch.import({"a.jsonl"});
        QCOMPARE(scratch.list({.fields = {{"product", "wren"}}}), QStringList{"1"});
        QCOMPARE(scratch.list({.fields = {{"tags", "y"}}}).size(), 2);
        QCOMPARE(scratch.list({.fields = {{"tags", "y"}, {"stars", "5"}}}), QStringList{"1"});
    }

    void theArchiveIsNotImportedIntoItself() {
        Scratch scratch;
        scratch.write("a.txt", "Text.");
        QCOMPARE(scratch.import({""}), "1 0 0 0 0");
    }

    void aCancelledImportIsFinishedByTheNext() {
        constexpr int total = 20'000;
        Scratch scratch;
        QByteArray records;
        for (int number = 0; number < total; ++number) {
            records += record(QString::number(number), QString("The pump is checked. ").repeated(50));
        }
        const ImportRequest request{{scratch.write("a.jsonl", records)}};
        std::stop_source stop;
        const JobControl control{stop.get_token(), [&](const Progress& progress) {
                                     if (progress.items > 4000) {
                                         stop.request_stop();
                                     }
                                 }};
        QCOMPARE(faultOf([&] { importPaths(engine(), scratch.archive(), request, control); }), Fault::Cancelled);
        const qsizetype stored = scratch.list().size();
        QVERIFY(stored > 0 && stored < total);
        QCOMPARE(scratch.import({"a.jsonl"}), QString("%1 0 %2 0 0").arg(total - stored).arg(stored));
    }

    void afterAnyEditsTheArchiveHoldsWhatTheFolderHolds() {
        QVERIFY(holds(15, [] {
            const QStringList words{"pump", "gate", "boat", "oven"};
            Scratch scratch;
            QMap<int, QString> files;
            for (int round = 0; round < 5; ++round) {
                for (int edits = anyFrom(1, 5); edits > 0; --edits) {
                    const int file = anyFrom(1, 4);
                    files[file] = words[anyFrom(0, 3)];
                    scratch.write(QString("in/%1.txt").arg(file), files[file].toUtf8());
                }
                scratch.import({"in"});
                qsizetype distinct = 0;
                for (const QString& word : words) {
                    const qsizetype expected = files.values().contains(word) ? 1 : 0;
                    RC_ASSERT(scratch.list({.query = word.toStdString()}).size() == expected);
                    distinct += expected;
                }
                RC_ASSERT(scratch.digest().counts.documents == distinct);
            }
        }));
    }
};

QTEST_GUILESS_MAIN(TestImport)
#include "test_import.moc"
