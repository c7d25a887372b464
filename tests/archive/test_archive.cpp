#include "archive/job_lock.h"
#include "support/support.h"
#include "workflows/refresh.h"

using namespace perigist;
using namespace perigist::testing;

class TestArchive : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void isOnePrivateFile() {
        Scratch scratch;
        scratch.write("a.txt", "Text.");
        scratch.import({"a.txt"});
        QCOMPARE(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 2);
        using std::filesystem::perms;
        QCOMPARE(std::filesystem::status(scratch.archive()).permissions(), perms::owner_read | perms::owner_write);
    }

    void readingDoesNotCreateOne() {
        const Scratch scratch;
        QCOMPARE(faultOf([&] { static_cast<void>(scratch.list()); }), Fault::ArchiveMissing);
        QVERIFY(!std::filesystem::exists(scratch.archive()));
    }

    void refusesWhatItCannotUseAndLeavesItAlone_data() {
        QTest::addColumn<QByteArray>("sql");
        QTest::addColumn<Fault>("fault");
        QTest::newRow("a text file") << QByteArray() << Fault::NotAnArchive;
        QTest::newRow("another database") << QByteArray("PRAGMA application_id = 0") << Fault::NotAnArchive;
        QTest::newRow("a newer archive") << QByteArray("PRAGMA user_version = 1000") << Fault::ArchiveTooNew;
    }

    void refusesWhatItCannotUseAndLeavesItAlone() {
        QFETCH(QByteArray, sql);
        QFETCH(Fault, fault);
        Scratch scratch;
        scratch.write("a.txt", "Text.");
        if (sql.isEmpty()) {
            scratch.write("archive.sqlite", "A letter that somebody needs.");
        } else {
            scratch.import({"a.txt"});
            scratch.change(sql);
        }
        const QByteArray before = bytesOf(scratch.archive());
        QCOMPARE(faultOf([&] { scratch.import({"a.txt"}); }), fault);
        QCOMPARE(bytesOf(scratch.archive()), before);
    }

    void aSecondJobWaitsAndCanBeCancelled() {
        Scratch scratch;
        const ImportRequest request{{scratch.write("a.txt", "Text.")}};
        scratch.import({"a.txt"});
        auto lock = lockForJob(scratch.archive(), {});
        std::stop_source stop;
        const JobControl cancelling{stop.get_token(), [&](const Progress&) { stop.request_stop(); }};
        QCOMPARE(faultOf([&] { importPaths(engine(), scratch.archive(), request, cancelling); }), Fault::Cancelled);
        QCOMPARE(scratch.list().size(), 1); // Readers do not wait.
        const JobControl releasing{.onProgress = [&](const Progress&) { lock.reset(); }};
        QCOMPARE(importPaths(engine(), scratch.archive(), request, releasing).unchanged, 1);
    }

    void staleResultsAreCountedAndRefreshed() {
        Scratch scratch;
        scratch.write("a.txt", "I love this excellent pump.");
        scratch.import({"a.txt"});
        scratch.change("UPDATE profiles SET analysis_version = 1, intents = ''");
        QCOMPARE(scratch.digest().counts.stale, 1);
        QCOMPARE(reanalyse(engine(), scratch.archive(), {}), 1);
        QCOMPARE(scratch.digest().counts.stale, 0);
        QCOMPARE(scratch.list({.query = "pump", .intents = {"praise"}}), QStringList{"a.txt"});
    }

    void anIndexOfOtherTokensIsRebuilt() {
        Scratch scratch;
        scratch.write("a.txt", "The pump leaks.");
        scratch.import({"a.txt"});
        scratch.change(
            "UPDATE settings SET value = 1 WHERE name = 'token version'; UPDATE profiles SET token_version = 1;"
            "INSERT INTO search(rowid, tokens) VALUES(1, 'aghost')");
        QCOMPARE(scratch.list({.query = "ghost"}).size(), 1);
        scratch.import({"a.txt"});
        QCOMPARE(scratch.list({.query = "ghost"}).size(), 0);
        QCOMPARE(scratch.list({.query = "pump"}).size(), 1);
    }
};

QTEST_GUILESS_MAIN(TestArchive)
#include "test_archive.moc"
