#include "cli/program.h"

#include <QJsonArray>

#include <linux/capability.h>
#include <sys/prctl.h>

using namespace perigist;
using namespace perigist::testing;

namespace {

/// All that commands tell of an archive.
QString contentOf(const Scratch& scratch, const QString& archive) {
    QString all;
    for (const char* command : {"show", "review --verbose", "digest", "list --query harbour", "list --field desk=north",
                                "classes", "words", "filters", "boilerplate", "sources", "classify in"}) {
        const Run done = run(scratch, QString("%1 --json --archive %2").arg(command, archive));
        all += done.out + done.errors;
    }
    return all;
}

} // namespace

class TestUpkeep : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        scratch_.writeClasses();
        scratch_.write("in/2024-03-01 a.txt",
                       "Harbour news\n\nThe boat left the harbour. I love the new mainsail. See our site.");
        scratch_.write("in/b.jsonl", record("b", "The loaf is in the oven. It smells good.", "2024-04") +
                                         "{'id':'c','text':'A rope \\u0000 and a knot.','desk':'North'}\n"_json +
                                         record("d", "A secret.", "2023"));
        std::filesystem::copy_file(scratch_.write("c.txt", "Flour for the crème."),
                                   scratch_.path("in/cr") + "\xE8me.txt");
        for (const char* command :
             {"train classes", "import in", "classes --rename sailing boats",
              "correct --id b --label boats --set-intent warn", "correct --id c --date 2022",
              "review --id b --drop 2 --approve --note fine", "boilerplate --add \"See our site.\"",
              "words intents --section quit --add \"left the harbour\"", "filters --save spring --from 2024-03",
              "remove --id d --yes"}) {
            QVERIFY2(run(scratch_, command + QString(" --archive whole")).status == 0, command);
        }
        content_ = contentOf(scratch_, "whole");
    }

    void init() {
        for (const char* name : {"archive.sqlite", "copy"}) {
            std::filesystem::remove(scratch_.path(name));
        }
    }

    void findsAndRepairsWhatIsDerived_data() {
        QTest::addColumn<QByteArray>("sql");
        QTest::addColumn<QString>("problem");
        const auto row = [](const char* name, const char* sql, const char* problem) {
            QTest::newRow(name) << QByteArray(sql) << problem;
        };
        row("a lost card", "UPDATE cards SET bytes = substr(bytes, 1, length(bytes) - 5)", "counts by date");
        row("a lost drawer", "DELETE FROM cards", "counts by date");
        row("a drawer too many", "INSERT INTO cards SELECT 5, 0, 0, 0, bytes FROM cards", "counts by date");
        row("a wrong count", "UPDATE cards SET documents = 99", "counts by date");
        row("a wrong span", "UPDATE cards SET last_day = first_day - 1", "counts by date");
        row("an empty index", "INSERT INTO search(search) VALUES('delete-all')", "search index");
        row("a stray token", "INSERT INTO search(rowid, tokens) VALUES(99, 'aghost')", "search index");
        row("a lost page of the index", "DELETE FROM search_data WHERE id > 10", "search index");
        row("a lost analysis", "DELETE FROM analyses WHERE document = 1", "stored results");
        row("a damaged summary", "UPDATE analyses SET summary = x'ff'", "stored results");
        row("lost profiles", "DELETE FROM profiles", "lack their row in profiles");
        row("wrong labels", "UPDATE profiles SET labels = 'other'", "stored results");
        row("a wrong date", "UPDATE documents SET first_day = 9, last_day = 9", "stored results");
        row("a wrong lot", "UPDATE cards SET bytes = substr(bytes, 1, length(bytes) - 4) || x'01000000'",
            "counts by date");
        row("a wrong state of review", "UPDATE reviews SET state = 3", "stored results");
        row("a damaged summary of a review", "UPDATE reviews SET summary = x'ff'", "stored results");
        row("a damaged grader of a correction", "INSERT INTO graders VALUES(1, x'ff')", "model");
        row("a rebuild that was stopped",
            "INSERT INTO search(search) VALUES('delete-all'); UPDATE profiles SET token_version = id", "search index");
        row("a lost part of the model", "DELETE FROM classifier_parts WHERE number BETWEEN 1 AND 99", "model");
    }

    void findsAndRepairsWhatIsDerived() {
        QFETCH(QByteArray, sql);
        QFETCH(QString, problem);
        std::filesystem::copy_file(scratch_.path("whole"), scratch_.archive());
        scratch_.change(sql);
        const QByteArray damaged = bytesOf(scratch_.archive());
        const Run checked = run(scratch_, "check --archive archive.sqlite --json");
        QVERIFY2(checked.out.startsWith("{'ok':false"_json) && checked.out.contains(problem),
                 qPrintable(checked.out + checked.errors));
        QCOMPARE(checked.status, 1);
        QCOMPARE(bytesOf(scratch_.archive()), damaged);
        const Run repaired = run(scratch_, "check --repair --archive archive.sqlite");
        QVERIFY2(repaired.status == 0 && repaired.out.contains(problem), qPrintable(repaired.out + repaired.errors));
        QCOMPARE(contentOf(scratch_, "archive.sqlite"), content_);
    }

    void leavesAloneWhatItCannotRepair_data() {
        QTest::addColumn<bool>("cutShort");
        QTest::addColumn<QString>("problem");
        QTest::newRow("a lost text") << false << "stored texts that cannot be read: 1";
        QTest::newRow("half a file") << true << "is damaged";
    }

    void leavesAloneWhatItCannotRepair() {
        QFETCH(bool, cutShort);
        QFETCH(QString, problem);
        std::filesystem::copy_file(scratch_.path("whole"), scratch_.archive());
        scratch_.change("UPDATE contents SET text = x'00' WHERE document = 1");
        std::filesystem::resize_file(scratch_.archive(),
                                     std::filesystem::file_size(scratch_.archive()) / (cutShort ? 2 : 1));
        const QByteArray damaged = bytesOf(scratch_.archive());
        const Run repaired = run(scratch_, "check --repair --archive archive.sqlite --json");
        QVERIFY2(repaired.status == 1 && repaired.out.contains(problem), qPrintable(repaired.out + repaired.errors));
        QVERIFY(!cutShort || run(scratch_, "import in --archive archive.sqlite").errors.contains("is damaged"));
        QCOMPARE(bytesOf(scratch_.archive()), damaged);
    }

    void aTextWithOneWrongLetterIsNamedAndCanBeRemoved() {
        std::filesystem::copy_file(scratch_.path("whole"), scratch_.archive());
        scratch_.change("UPDATE contents SET text = CAST(replace(text, 'oven', 'oxen') AS BLOB) WHERE document = 2");
        QVERIFY(run(scratch_, "check --archive archive.sqlite").out.contains("cannot be read: 1 (--key 2)"));
        QCOMPARE(run(scratch_, "remove --key 2 --yes --archive archive.sqlite").status, 0);
        QCOMPARE(run(scratch_, "check --archive archive.sqlite").status, 0);
        QVERIFY(!bytesOf(scratch_.archive()).contains("smell"));
        QCOMPARE(scratch_.list({.query = "harbour"}).size(), 1);
    }

    void aLostTextKeepsNothingElseFromAnExport() {
        std::filesystem::copy_file(scratch_.path("whole"), scratch_.archive());
        scratch_.change("UPDATE contents SET text = x'00' WHERE document = 2");
        QCOMPARE(run(scratch_, "export copy --archive archive.sqlite").status, 0);
        std::filesystem::remove(scratch_.archive());
        QVERIFY(run(scratch_, "restore copy --archive archive.sqlite").errors.contains("--key 2"));
        QCOMPARE(run(scratch_, "reanalyse --json --archive archive.sqlite").out, "{'reanalysed':0}\n"_json);
        QCOMPARE(scratch_.list({.query = "harbour"}).size(), 1);
        QCOMPARE(run(scratch_, "remove --key 2 --yes --archive archive.sqlite").status, 0);
        QCOMPARE(run(scratch_, "check --archive archive.sqlite").status, 0);
    }

    void theIdOfAPathInAnotherEncodingFindsItsDocument() {
        std::filesystem::copy_file(scratch_.path("whole"), scratch_.archive());
        QCOMPARE(scratch_.list({.ids = {scratch_.path("in/cr\uFFFDme.txt")}}).size(), 1);
    }

    void restoresEverything_data() {
        QTest::addColumn<QString>("command");
        QTest::newRow("from a backup") << "backup";
        QTest::newRow("from an export") << "export";
    }

    void restoresEverything() {
        QFETCH(QString, command);
        QCOMPARE(run(scratch_, command + " copy --archive whole").status, 0);
        QVERIFY(run(scratch_, command + " copy --archive whole").errors.contains("exists already"));
        QVERIFY(run(scratch_, "restore copy --archive whole").errors.contains("exists already"));
        QCOMPARE(run(scratch_, "restore copy --archive archive.sqlite --json").out, "{'restored':4}\n"_json);
        QCOMPARE(contentOf(scratch_, "archive.sqlite"), content_);
        using std::filesystem::perms;
        for (const char* name : {"copy", "archive.sqlite"}) {
            QCOMPARE(std::filesystem::status(scratch_.path(name)).permissions(),
                     perms::owner_read | perms::owner_write);
        }
        QVERIFY(run(scratch_, "rescan --archive archive.sqlite --json")
                    .out.contains("'added':0"_json)); // The removed stay out.
        QCOMPARE(run(scratch_, "correct --undo --archive archive.sqlite").status, 0);
        QCOMPARE(run(scratch_, "boilerplate --archive archive.sqlite --json").out, "");
    }

    void readsAnExportOnlyIfItIsWhole_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("message");
        QTest::newRow("Windows line ends and empty lines") << QByteArray("\n") << QByteArray("\r\n\r\n") << "";
        QTest::newRow("no last line") << "{'rows'"_json << "\n"_json << "lacks some of its lines";
        QTest::newRow("another number of rows") << "'rows':"_json << "'rows':1"_json << "lacks some of its lines";
        QTest::newRow("another table") << "'reviews'"_json << "'x; DROP TABLE y'"_json
                                       << "is not as Perigist exported it";
        QTest::newRow("a missing column") << "'caption'"_json << "'heading'"_json << "is not as Perigist exported it";
        QTest::newRow("a faulty date") << QByteArray("2024-03-01\"") << QByteArray("2024-13-01\"")
                                       << "is not as Perigist exported it";
        QTest::newRow("a newer format") << "export':1"_json << "export':1000"_json << "newer version";
        QTest::newRow("other JSON") << QByteArray("perigist_export") << QByteArray("text") << "not a Perigist archive";
    }

    void readsAnExportOnlyIfItIsWhole() {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(QString, message);
        QCOMPARE(run(scratch_, "export copy --archive whole").status, 0);
        QByteArray lines = bytesOf(scratch_.path("copy"));
        scratch_.write("copy", after == "\n" ? lines.left(lines.indexOf(before) - 9) : lines.replace(before, after));
        const Run restored = run(scratch_, "restore copy --archive archive.sqlite");
        QVERIFY2(restored.errors.contains(message), qPrintable(restored.errors));
        QCOMPARE(std::filesystem::exists(scratch_.archive()), message.isEmpty());
        QVERIFY(!std::filesystem::exists(scratch_.path("archive.sqlite.perigist-partial")));
    }

    void anExportIsNotTakenForDocuments() {
        QCOMPARE(run(scratch_, "export all.jsonl --archive whole").status, 0);
        const Run imported = run(scratch_, "import all.jsonl --archive archive.sqlite --json");
        QCOMPARE(imported.objects()[0]["found"].toInt(), 1);
        QVERIFY(imported.errors.contains("restore it"));
    }

    void aReadOnlyFolderIsNamedAndItsBackupsCanBeRead() {
        using std::filesystem::perms;
        QCOMPARE(run(scratch_, "backup shelf/backup --archive whole").status, 0);
        std::filesystem::copy_file(scratch_.path("whole"), scratch_.path("shelf/whole"));
        std::filesystem::permissions(scratch_.path("shelf"), perms::owner_read | perms::owner_exec);
        const auto asUser = [&](const QString& arguments) {
            QProcess process;
            process.setChildProcessModifier([] { prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); }); // Or root could write.
            start(process, scratch_, arguments);
            return finish(process);
        };
        QStringList errors;
        for (const char* name : {"new", "whole", "backup"}) {
            errors << asUser(QString("import c.txt --archive shelf/") + name).errors;
        }
        const Run listed = asUser("list --json --archive shelf/backup");
        std::filesystem::permissions(scratch_.path("shelf"), perms::owner_all);
        QCOMPARE(errors.filter("it or its folder is read-only"), errors);
        QCOMPARE(listed.objects().size(), 4);
        QCOMPARE(bytesOf(scratch_.path("shelf/whole")), bytesOf(scratch_.path("whole")));
    }

    void severalCommandsShareAnArchive() {
        std::filesystem::copy_file(scratch_.path("whole"), scratch_.archive());
        QByteArray lines;
        for (int number = 0; number < 4000; ++number) {
            lines += record(QString::number(number), QString("Boat %1 left the harbour.").arg(number));
        }
        scratch_.write("many.jsonl", lines);
        const QStringList commands{"import many.jsonl",
                                   "train classes",
                                   "backup copy",
                                   "correct --id c --set-intent quit",
                                   "check",
                                   "digest",
                                   "review --id c --flag"};
        std::vector<QProcess> processes(commands.size());
        for (qsizetype index = 0; index < commands.size(); ++index) {
            start(processes[index], scratch_, commands[index] + " --archive archive.sqlite");
        }
        for (QProcess& process : processes) {
            const Run done = finish(process);
            QVERIFY2(done.status == 0, qPrintable(done.out + done.errors));
        }
        QCOMPARE(scratch_.list().size(), 4004);
        QCOMPARE(scratch_.list({.intents = {"quit"}, .review = ReviewState::Flagged}), QStringList{"c"});
        QCOMPARE(run(scratch_, "check --archive copy").status, 0);
    }

private:
    Scratch scratch_;
    QString content_;
};

QTEST_GUILESS_MAIN(TestUpkeep)
#include "test_upkeep.moc"
