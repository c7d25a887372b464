#include "support/support.h"
#include "workflows/correct.h"

#include <QCoreApplication>
#include <future>

using namespace perigist;
using namespace perigist::testing;

namespace {

ReaderSetup fakeReader(std::chrono::milliseconds timeLimit) {
    return {(QCoreApplication::applicationDirPath() + "/fake_reader").toStdString(), timeLimit};
}

QStringList reasonsOf(const Engine& used, const Scratch& scratch, const QString& name, ImportReport& report) {
    QStringList reasons;
    report = importPaths(used, scratch.archive(), {{scratch.path(name)}}, {.onNotice = [&](const Notice& notice) {
                             reasons << qt(notice.id + ": " + notice.problem.message()).remove(qt(scratch.path()));
                         }});
    return reasons;
}

} // namespace

class TestIsolation : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aReaderThatFailsCostsOneFile() {
        Scratch scratch;
        for (const char* name : {"in/a.pdf", "in/babble.pdf", "in/crash.pdf", "in/d.pdf", "in/stall.pdf", "in/z.pdf"}) {
            scratch.write(name, "%PDF");
        }
        const Engine faked(engine().dataFolder(), fakeReader(std::chrono::seconds(1)));
        ImportReport report;
        const QStringList reasons = reasonsOf(faked, scratch, "in", report);
        QCOMPARE(reasons, QStringList({"in/babble.pdf: crashed the reader; it is damaged, or too large for its memory",
                                       "in/crash.pdf: crashed the reader; it is damaged, or too large for its memory",
                                       "in/stall.pdf: took longer to read than the limit of 1 seconds"}));
        QCOMPARE(report.found(), 6);
        QCOMPARE(scratch.list(), QStringList({"in/a.pdf", "in/d.pdf", "in/z.pdf"}));

        // The next import repeats the reasons without trying again, which a reader that is not there would show.
        const Engine without(engine().dataFolder(), {scratch.path("no-reader")});
        QCOMPARE(reasonsOf(without, scratch, "in", report), reasons);
        QCOMPARE(report.found(), 6);
    }

    void aMailThatCrashesTheReaderTakesNoOtherWithIt() {
        Scratch scratch;
        scratch.write("a.mbox", "From a\nSubject: one\n\nFrom b\nSubject: crash\n\nFrom c\nSubject: three\n");
        ImportReport report;
        const Engine faked(engine().dataFolder(), fakeReader(std::chrono::seconds(30)));
        QCOMPARE(reasonsOf(faked, scratch, "a.mbox", report),
                 QStringList{"a.mbox#2: crashed the reader; it is damaged, or too large for its memory"});
        QCOMPARE(scratch.list(), QStringList({"a.mbox#1", "a.mbox#3"}));
    }

    void aBlockMustNotCutACharacterOrPassTheText() {
        for (const std::uint32_t end : {3U, 9U}) {
            ByteWriter bytes;
            Document document{.text = "Maß", .blocks = {{{0, end}}}};
            writeOutline(bytes, document);
            const std::string outline = bytes.take();
            ByteReader reader(outline);
            QCOMPARE(faultOf([&] { readOutline(reader, document); }), Fault::DamagedData);
        }
    }

    void aMissingReaderIsNamedAndTheFileIsTriedAgain() {
        Scratch scratch;
        scratch.write("a.pdf", "%PDF");
        ImportReport report;
        QVERIFY(reasonsOf(Engine(engine().dataFolder(), {scratch.path("no-reader")}), scratch, "a.pdf", report)
                    .value(0)
                    .contains("needs the reader no-reader"));
        QCOMPARE(
            reasonsOf(Engine(engine().dataFolder(), fakeReader(std::chrono::seconds(30))), scratch, "a.pdf", report),
            QStringList());
        QCOMPARE(report.added, 1);
    }

    void aCorrectionIsSavedWhileAnImportIsStuck() {
        Scratch scratch;
        scratch.write("a.txt", "The boat has left.");
        scratch.import({"a.txt"});
        const ImportRequest request{{scratch.write("stall.pdf", "%PDF")}};
        const Engine faked(engine().dataFolder(), fakeReader(std::chrono::hours(1)));
        std::stop_source stop;
        std::atomic<bool> reading = false;
        const JobControl control{stop.get_token(),
                                 [&](const Progress& progress) { reading = progress.stage == Stage::Importing; }};
        auto import = std::async(std::launch::async, [&] {
            return faultOf([&] { importPaths(faked, scratch.archive(), request, control); });
        });
        const auto stopAtEnd = qScopeGuard([&] { stop.request_stop(); });
        QTRY_VERIFY(reading);

        QCOMPARE(correctDocuments(scratch.archive(), {.query = "boat"}, {.labels = {{"sailing"}}}), 1);
        QCOMPARE(scratch.list({.classes = {"sailing"}}), QStringList{"a.txt"});
        stop.request_stop();
        QCOMPARE(import.get(), Fault::Cancelled);
    }
};

QTEST_GUILESS_MAIN(TestIsolation)
#include "test_isolation.moc"
