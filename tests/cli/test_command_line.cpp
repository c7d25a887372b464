#include "cli/program.h"

#include <QJsonArray>

using namespace perigist;
using namespace perigist::testing;

class TestCommandLine : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        scratch_.writeClasses();
        scratch_.write("in/2024-03-01 a.txt", "Harbour news\n\nThe boat left the harbour. I love the new mainsail.");
        scratch_.write("in/b.jsonl", record("b", "The loaf is in the oven.", "2024-04-02T10:00:00"));
        QCOMPARE(
            run(scratch_, "train classes --json").out,
            "{'examples':10,'classes':2,'method':'bayes','recipe':null,'sizes':[{'name':'home/baking','examples':5,'warning':null},{'name':'sailing','examples':5,'warning':null}],'reclassified':0,'refused':[]}"_json
            "\n");
        QCOMPARE(
            run(scratch_, "import in --json").out,
            "{'found':2,'added':2,'updated':0,'unchanged':0,'duplicates':0,'refused':[],'moved':0,'skipped':0,'offline':0}"_json
            "\n");
        QVERIFY(std::filesystem::exists(scratch_.path("data/perigist/archive.sqlite")));
    }

    void reviewsComparesAndReports() {
        Scratch scratch;
        scratch.write("in.jsonl", record("1", "The pump failed. We fixed it. Lunch was late.", "2024-01-05") +
                                      record("2", "Prune the roses.", "2024-02-05"));
        run(scratch, "import in.jsonl");
        QCOMPARE(run(scratch, "review --approve").status, 2);
        QCOMPARE(run(scratch, "review --id 1 --drop 1,2 --approve --reviewer desk").out, "1 document reviewed.\n");
        QCOMPARE(run(scratch, "review --review approved --json").objects().value(0)["reviewer"].toString(), "desk");
        QVERIFY(run(scratch, "digest --approved-only").out.contains("Lunch was late."));
        QVERIFY(run(scratch, "compare --from 2024-02 --to 2024-02")
                    .out.contains("against 1 from 2024-01-01 to 2024-01-31"));
        QCOMPARE(run(scratch, "compare").status, 2);
        QCOMPARE(run(scratch, "trend --query pump --step month --json").objects().value(0)["share"].toInt(), 1);
        QCOMPARE(run(scratch, "report r.pdf").out, "Wrote r.pdf.\n");
        QCOMPARE(run(scratch, "report r.pdf").status, 2);
        QCOMPARE(run(scratch, "report r.pdf --yes").errors, "");
    }

    void keepsTheClasses() {
        Scratch scratch;
        scratch.writeClasses();
        scratch.write("in.jsonl", record("1", "The loaf is in the oven.") + record("2", "Prune the roses."));
        run(scratch, "train classes");
        run(scratch, "import in.jsonl");
        QVERIFY(
            run(scratch, "classify - --explain", "A hot OVEN").out.contains(QRegularExpression("For: .*OVEN \\(\\+")));
        QCOMPARE(run(scratch, "correct --id 2 --label garden").out, "1 document corrected.\n");
        QVERIFY(run(scratch, "classes --rename garden home/garden").out.contains("1  home/garden"));
        QVERIFY(run(scratch, "classes --move home/baking home/garden '' --json").out.contains("'name':'garden'"_json));
        QVERIFY(run(scratch, "classes --move baking garden home").out.contains("5  home/baking"));
        QCOMPARE(run(scratch, "classes --min-grade nan").status, 2);
        QCOMPARE(run(scratch, "correct --id typo --label garden").status, 1);
        QCOMPARE(run(scratch, "classes --delete sailing").status, 2);
        QCOMPARE(run(scratch, "classes --rename sailing home").status, 2);
        QCOMPARE(run(scratch, "correct --undo --id 2").status, 2);
        QCOMPARE(run(scratch, "correct --undo").out, "1 document restored.\n");
        QCOMPARE(run(scratch, "correct --undo").status, 1);
        QCOMPARE(run(scratch, "correct --example classes/sailing/0.txt --label boats").status, 0);
        QVERIFY(run(scratch, "classes --merge boats sailing").out.contains("5  sailing"));
        QVERIFY(run(scratch, "classes --delete sailing --yes").out.startsWith("Learned 1 class"));
    }

    void printsTheDocumentedJson_data() {
        QTest::addColumn<QByteArray>("start");
        QTest::newRow("list --from 2024-04")
            << "{'id':'b','title':'The loaf is in the oven.','date':'2024-04-02','labels':['home/baking'],'intents':[],'offline':false,'review':'unreviewed','intents_known':true}"_json;
        QTest::newRow("classify in/b.jsonl")
            << "{'id':'b','labels':['home/baking'],'classes':[{'name':'home/baking','grade':"_json;
        QTest::newRow("classes")
            << "{'trained':true,'examples':10,'corrections':0,'classes':[{'name':'home/baking','examples':5,"_json;
        QTest::newRow("evaluate")
            << "{'method':'bayes','examples':10,'folds':5,'near_duplicates':0,'accuracy':1.0,"_json;
        QTest::newRow("evaluate classes --folds 2 --method best") << "{'method':'best','examples':10,'folds':2,"_json;
        QTest::newRow("train classes --dry-run") << "{'examples':10,'classes':2,'method':null,"_json;
        QTest::newRow("classify in/b.jsonl --archive none.sqlite") << "{'id':'b','labels':['food"_json;
        QTest::newRow("summarize in/b.jsonl")
            << "{'id':'b','keywords':['loaf','oven'],'sentences':[{'text':'The loaf is in the oven.','rank':1}],'reading_seconds':2,'lix':6,'cues':{'dictionary':'general','found':0}}"_json;
        QTest::newRow("intents in") << "{'id':'in/2024-03-01 a.txt','intents':['praise']}"_json;
        QTest::newRow("extract in/b.jsonl")
            << "{'id':'b','title':null,'language':'en','date':'2024-04-02','dates':[{'date':"_json
               "'2024-04-02','origin':'record'}],'text':'The loaf is in the oven.','sentences':['The loaf"_json;
        QTest::newRow("digest --class home")
            << "{'documents':1,'classes':[{'name':'home','documents':1,'share':1.0},{'name':'home/baking',"_json
               "'documents':1,'share':1.0}],'unclassified':0,'intents':[],'keywords':['loaf','oven'],"_json
               "'sentences':[{'text':'The loaf is in the oven.','rank':1,'document':'b','date':'2024-04-02',"_json;
        QTest::newRow("digest --from 1999 --to 1999")
            << "{'documents':0,'classes':[],'unclassified':0,'intents':[],'keywords':[],'sentences':[]"_json;
    }

    void printsTheDocumentedJson() {
        QFETCH(QByteArray, start);
        const Run done = run(scratch_, QTest::currentDataTag() + QString(" --json"));
        QCOMPARE(done.out.left(start.size()), start);
        QCOMPARE(done.errors, "");
        QCOMPARE(done.status, 0);
    }

    void printsForPeople_data() {
        QTest::addColumn<QString>("part");
        QTest::newRow("digest") << "  sailing   ██████████████████████████████ 1  50.0 %\n";
        QTest::newRow("digest --verbose --cues legal") << "of the legal dictionary";
        QTest::newRow("list --intent Praise --folder in") << "2024-03-01  Harbour news";
        QTest::newRow("list --language fr") << "No documents match.";
        QTest::newRow("classify in/b.jsonl") << "b: home/baking\n";
        QTest::newRow("summarize in --words 1") << "  - The boat left the harbour.\n";
        QTest::newRow("extract in") << "2024-03-01 (file name)";
        QTest::newRow("sources in") << "        2        0        0        0  no ";
        QTest::newRow("rescan") << "2 unchanged";
        QTest::newRow("show --id b") << "  Classes:   home/baking\n";
        QTest::newRow("digest --by language") << "By language\n  en ";
        QTest::newRow("sample") << "104 documents";
        QTest::newRow("--version") << "perigist 0.";
    }

    void printsForPeople() {
        QFETCH(QString, part);
        const Run done = run(scratch_, QTest::currentDataTag());
        QVERIFY2(done.out.contains(part), qPrintable(done.out + done.errors));
        QCOMPARE(done.status, 0);
    }

    void explainsWhatIsWrong_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("digest --from 2024-05 --to 2024-04")
            << 2 << "reversed: it starts on 2024-05, after its end on 2024-04";
        QTest::newRow("list --from 2024-02-30") << 2 << "\"2024-02-30\" is not a date";
        QTest::newRow("list --intent joy") << 2 << "choose from: purchase, quit";
        QTest::newRow("list --query AND") << 2 << "a word on each side of AND";
        QTest::newRow("list --undated --to 2024") << 2 << "undated documents are in no period";
        QTest::newRow("train classes --method magic") << 2 << "bayes";
        QTest::newRow("summarize in --words 0") << 2 << "--words";
        QTest::newRow("remove --id b") << 2 << "this would remove 1 document; add --yes";
        QTest::newRow("remove --yes") << 2 << "give a filter";
        QTest::newRow("rescan elsewhere") << 2 << "\"elsewhere\" is unknown";
        QTest::newRow("extract in --encoding klingon") << 2 << "not a known encoding";
        QTest::newRow("report r.md --intent joy") << 2 << "choose from: purchase, quit";
        QTest::newRow("report r.csv --documents --against previous") << 2 << "excludes";
        QTest::newRow("correct --example x --undo") << 2 << "excludes";
        QTest::newRow("review --id b --reset --note x") << 2 << "excludes";
        QTest::newRow("classes --only sailing") << 2 << "--export or --load";
        QTest::newRow("detectors --accept") << 2 << "--suggest";
        QTest::newRow("filters --remove none") << 2 << "\"none\" is unknown";
        QTest::newRow("words stopwords --section common --add /a.*/") << 2 << "only the intents";
        QTest::newRow("train classes --method coevolution:seed=-1") << 2 << "1000000";
        QTest::newRow("sample --archive data/perigist/archive.sqlite") << 2 << "exists already";
        QTest::newRow("import") << 2 << "PATH";
        QTest::newRow("frobnicate") << 2 << "frobnicate";
        QTest::newRow("digest --archive none.sqlite") << 1 << "none.sqlite is missing";
        QTest::newRow("train in/b.jsonl --archive new.sqlite") << 1 << "no examples";
        QTest::newRow("import in gone.txt") << 3 << "gone.txt: no such file or folder";
    }

    void explainsWhatIsWrong() {
        QFETCH(QString, message);
        const Run done = run(scratch_, QTest::currentDataTag());
        QVERIFY2(done.errors.contains(message), qPrintable(done.errors));
        QTEST(done.status, "status");
    }

    void aRefusedInputKeepsItsPlace() {
        scratch_.write("[a,b]", "Noon.");
        const Run done = run(scratch_, "intents --json in/b.jsonl gone.txt [a,b]");
        const QList<QJsonObject> objects = done.objects();
        QCOMPARE(objects.size(), 3);
        QCOMPARE(objects[1], QJsonObject({{"id", "gone.txt"}, {"refused", "no such file or folder"}}));
        QCOMPARE(objects[2], QJsonObject({{"id", "[a,b]"}, {"intents", QJsonArray()}}));
        QCOMPARE(done.status, 3);
    }

    void correctsAndRemoves() {
        Scratch scratch;
        scratch.write("in/a.txt", "Issued 04/09/2021");
        scratch.write("in/b.txt", "Another.");
        QCOMPARE(run(scratch, "import in --date-order month-first").status, 0);
        QCOMPARE(run(scratch, "list --to 2021-04-09 --json").objects().back()["date"], "2021-04-09");
        QCOMPARE(run(scratch, "correct --id in/a.txt --date 1999 --label old").out, "1 document corrected.\n");
        QCOMPARE(run(scratch, "remove --to 1999 --class old --yes --json").out, "{'removed':1}\n"_json);
        QCOMPARE(run(scratch, "remove --source in --yes").out, "1 document removed.\n");
        QCOMPARE(run(scratch, "sources").out, "Nothing has been imported.\n");
    }

    void aSourceRemembersHiddenFilesAndPatternsApart() {
        Scratch scratch;
        for (const char* name : {"a.txt", "b.log", "c.rst", ".d.txt"}) {
            scratch.write(QString("in/") + name, QByteArray("Qwxz ") + name);
        }
        QVERIFY(run(scratch, "import in --skip *.log --skip *.rst").out.contains("1 added"));
        QVERIFY(run(scratch, "rescan --hidden").out.contains("1 added"));
        QVERIFY(run(scratch, "rescan --skip *.log").out.contains("1 added, 0 updated, 2 unchanged"));
        QVERIFY(run(scratch, "rescan --no-hidden").out.contains("0 added, 0 updated, 2 unchanged"));
        QCOMPARE(run(scratch, "list --class unclassified --json").objects().size(), 3);
    }

    void aReportSaysWhatItLeavesOut() {
        Scratch scratch;
        scratch.write("in.jsonl",
                      record("1", "One.", "2024-01-05") + record("2", "Two.", "2024") + record("3", "Three."));
        run(scratch, "import in.jsonl");
        run(scratch, "report r.html --from 2024-01 --to 2024-01");
        QCOMPARE(bytesOf(scratch.path("r.html")).count("Left out: 1 document"), 2);
    }

    void watchImportsWhatArrives() {
        Scratch scratch;
        scratch.write("in/a.txt", "The first.");
        QProcess watch;
        watch.start(PERIGIST_PROGRAM,
                    qt(std::vector<std::string>{"watch", scratch.path("in"), "--archive", scratch.archive().string()}));
        QVERIFY(watch.waitForReadyRead());
        scratch.write("in/b.txt", "The second.");
        QTRY_COMPARE_WITH_TIMEOUT(scratch.list().size(), 2, 20'000);
        watch.kill();
        QVERIFY(watch.waitForFinished());
    }

    void readsStandardInput() {
        QCOMPARE(run(scratch_, "classify - --json --top 1", "Reef the mainsail.")
                     .objects()
                     .at(0)["classes"]
                     .toArray()
                     .size(),
                 1);
        QCOMPARE(run(scratch_, "extract - --json", record("a", "One.") + record("b", "Two.")).objects().size(), 2);
    }

    void aDocumentCannotControlTheTerminal() {
        for (const char* command : {"extract -", "summarize -", "intents -"}) {
            const Run done = run(scratch_, command, record("\x1B]0;id\a", "The \x1B[2J screen \u009B is wiped."));
            QCOMPARE(done.status, 0);
            QVERIFY(!done.out.contains(QChar(0x1B)) && !done.out.contains(QChar(0x9B)));
        }
    }

private:
    Scratch scratch_;
};

QTEST_GUILESS_MAIN(TestCommandLine)
#include "test_command_line.moc"
