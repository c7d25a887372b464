// Full disks, network file systems and changes of format.

#include "archive/opening.h"
#include "support/support.h"
#include "workflows/backup.h"
#include "workflows/check.h"
#include "workflows/correct.h"

#include <linux/magic.h>
#include <sqlite3.h>
#include <sys/vfs.h>
#include <unistd.h>

using namespace perigist;
using namespace perigist::testing;

namespace {

std::atomic<int> writesLeft = -1;
bool isShared = false;

ssize_t writeWhileThereIsRoom(int file, const void* bytes, size_t size, off_t offset) {
    if (writesLeft == 0) {
        errno = ENOSPC;
        return -1;
    }
    --writesLeft;
    return pwrite(file, bytes, size, offset);
}

QString journalOf(const std::filesystem::path& archive) {
    Database database(archive, Database::IfMissing::Fail);
    Rows rows = database.query("PRAGMA journal_mode");
    return rows.next() ? qt(rows.text(0)) : QString();
}

std::int64_t formatOf(const std::filesystem::path& archive) {
    return Database(archive, Database::IfMissing::Fail, Database::AsItIs()).number("PRAGMA user_version");
}

} // namespace

/// Stands in for the system's.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" int statfs(const char* /*path*/, struct statfs* system) noexcept {
    system->f_type = isShared ? NFS_SUPER_MAGIC : EXT4_SUPER_MAGIC;
    return 0;
}

class TestStorage : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        sqlite3_vfs* files = sqlite3_vfs_find(nullptr);
        for (const char* call : {"pwrite", "pwrite64"}) {
            files->xSetSystemCall(files, call, reinterpret_cast<sqlite3_syscall_ptr>(writeWhileThereIsRoom));
        }
    }

    void cleanup() {
        writesLeft = -1;
        isShared = false;
    }

    void aFullDiskIsNamedAndCostsNothing_data() {
        QTest::addColumn<QString>("job");
        for (const char* job : {"import", "train", "correct", "backup"}) {
            QTest::newRow(job) << job;
        }
    }

    void aFullDiskIsNamedAndCostsNothing() {
        QFETCH(QString, job);
        Scratch scratch;
        scratch.writeClasses();
        scratch.write("a.txt", "The boat left the harbour.");
        scratch.write("b.txt", "The loaf is in the oven.");
        scratch.import({"a.txt"});
        const std::map<QString, std::function<void()>> jobs{
            {"import", [&] { scratch.import({"b.txt"}); }},
            {"train", [&] { scratch.train({"classes"}); }},
            {"correct", [&] { correctDocuments(scratch.archive(), {}, {.labels = {{"boats"}}}); }},
            {"backup", [&] { backUpArchive(scratch.archive(), scratch.path("copy"), {}); }}};
        int failures = 0;
        for (int room = 0;; room += 1 + (room / 4)) {
            writesLeft = room;
            const std::optional<Fault> fault = faultOf(jobs.at(job));
            writesLeft = -1;
            if (!fault) {
                break;
            }
            ++failures;
            QCOMPARE(fault, Fault::DiskFull);
            QCOMPARE(messagesOf(checkArchive(scratch.archive(), {}).problems), QStringList());
            QCOMPARE(scratch.list({.query = "harbour"}), QStringList{"a.txt"});
            QVERIFY(!std::filesystem::exists(scratch.path("copy")));
        }
        QVERIFY(failures > 3);
    }

    void anArchiveOnANetworkKeepsASafeJournal() {
        Scratch scratch;
        scratch.writeClasses();
        scratch.write("a.txt", "The boat left the harbour.");
        scratch.import({"a.txt"});
        QCOMPARE(journalOf(scratch.archive()), "wal");
        isShared = true;
        scratch.train({"classes"});
        correctDocuments(scratch.archive(), {}, {.labels = {{"home/baking"}}});
        QCOMPARE(scratch.import({"classes"}), "10 0 0 0 0");
        QCOMPARE(journalOf(scratch.archive()), "delete");
        isShared = false; // As the machine that serves it sees it.
        QCOMPARE(journalOf(scratch.archive()), "delete");
        backUpArchive(scratch.archive(), scratch.path("copy"), {});
        QCOMPARE(journalOf(scratch.path("copy")), "wal");
    }

    void anUpgradeIsWholeOrNothingAndKeepsACopy() {
        Scratch scratch;
        scratch.write("a.txt", "Text.");
        scratch.import({"a.txt"});
        const std::int64_t current = std::ssize(formatSteps());
        std::vector<const char*> steps(formatSteps().begin(), formatSteps().end());
        steps.insert(steps.end(), {"UPDATE documents SET caption = 'new'", "a fault"});
        const auto upgrade = [&] {
            Database database(scratch.archive(), Database::IfMissing::Fail, Database::AsItIs());
            prepareSchema(database, Database::IfMissing::Fail, steps);
        };
        const auto upgraded = [](const std::filesystem::path& path) {
            return Database(path, Database::IfMissing::Fail, Database::AsItIs())
                .number("SELECT caption = 'new' FROM documents");
        };
        QCOMPARE(faultOf(upgrade), Fault::ArchiveUnusable);
        QCOMPARE(formatOf(scratch.archive()), current);
        QCOMPARE(upgraded(scratch.archive()), 0);

        steps.back() = "CREATE TABLE more(text)";
        upgrade();
        QCOMPARE(formatOf(scratch.archive()), current + 2);
        QCOMPARE(upgraded(scratch.archive()), 1);
        const std::string copy = scratch.path(QString("archive.sqlite.format-%1-2").arg(current));
        QCOMPARE(upgraded(copy), 0);
        QCOMPARE(messagesOf(checkArchive(copy, {}).problems), QStringList());
    }
};

QTEST_GUILESS_MAIN(TestStorage)
#include "test_storage.moc"
