#include "archive/opening.h"

#include "archive/pending_file.h"
#include "core/error.h"
#include "platform/platform.h"

#include <format>

namespace perigist {
namespace {

constexpr std::int64_t applicationId = 0x50'47'53'54; // "PGST"

/// 0 for an empty file.
std::size_t formatNumberOf(Database& database, FormatSteps known) {
    // One statement, so that all three are read from one state while another process creates the archive.
    Rows rows = database.query("SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) "
                               "FROM pragma_application_id, pragma_user_version");
    if (!rows.next() || (rows.number(0) == 0 && rows.number(2) == 0)) {
        return 0;
    }
    if (rows.number(0) != applicationId || rows.number(1) < 1) {
        throw Error(Fault::NotAnArchive, {database.path().string()});
    }
    if (rows.number(1) > std::ssize(known)) {
        throw Error(Fault::ArchiveTooNew, {database.path().string()});
    }
    return rows.number<std::size_t>(1);
}

void keepOldFormat(const std::filesystem::path& archive, std::size_t format) {
    std::string name = std::format("{}.format-{}", archive.string(), format);
    for (int copies = 2; std::filesystem::exists(name); ++copies) {
        name = std::format("{}.format-{}-{}", archive.string(), format, copies);
    }
    PendingFile copy(name);
    Database old(archive, Database::IfMissing::Fail, Database::AsItIs());
    copyArchive(old, copy.path());
    copy.publish();
}

bool isInMode(Database& database, std::string_view sql, std::string_view mode) {
    Rows rows = database.query(sql);
    return rows.next() && rows.bytes(0) == mode;
}

/// WAL needs memory that all users of the file share. An archive that has been reached over a network is marked, so
/// that the machine which serves it keeps the slower journal too.
void chooseJournal(Database& database) {
    const bool onNetwork = platform::isOnNetwork(database.path());
    const bool hasLog = isInMode(database, "PRAGMA journal_mode", "wal");
    if (hasLog && !onNetwork) {
        return;
    }
    if (hasLog && !isInMode(database, "PRAGMA journal_mode = DELETE", "delete")) {
        throw Error(Fault::ArchiveBusy, {database.path().string()});
    }
    try {
        if (database.number("SELECT 1 FROM settings WHERE name = 'on a network'") == 0) {
            database.executeScript(onNetwork ? "REPLACE INTO settings VALUES('on a network', 1)"
                                             : "PRAGMA journal_mode = WAL");
        }
    } catch (const Error& error) { // The file is safe to use as it is, such as a backup on a read-only disk.
        if (error.fault() != Fault::ArchiveReadOnly && error.fault() != Fault::ArchiveBusy &&
            error.fault() != Fault::DiskFull) {
            throw;
        }
    }
}

} // namespace

void prepareSchema(Database& database, Database::IfMissing ifMissing, FormatSteps steps) {
    const std::size_t found = formatNumberOf(database, steps);
    if (found == 0 && ifMissing == Database::IfMissing::Fail) {
        throw Error(Fault::ArchiveMissing, {database.path().string()});
    }
    database.executeScript("PRAGMA synchronous = FULL; PRAGMA secure_delete = FAST;"
                           "PRAGMA wal_autocheckpoint = 32768; PRAGMA journal_size_limit = 67108864");
    if (found == 0) {
        database.executeScript("PRAGMA page_size = 8192");
        database.executeScript(platform::isOnNetwork(database.path()) ? "" : "PRAGMA journal_mode = WAL");
    }
    if (found < steps.size()) {
        Transaction transaction(database, Transaction::Kind::Write);
        // Another process may have been first.
        if (const std::size_t format = formatNumberOf(database, steps); format > 0 && format < steps.size()) {
            keepOldFormat(database.path(), format);
        }
        upgradeSchema(database, steps);
        transaction.commit();
    }
    chooseJournal(database);
}

void needArchive(Database& database) {
    if (formatNumberOf(database, formatSteps()) == 0) {
        throw Error(Fault::NotAnArchive, {database.path().string()});
    }
}

void upgradeSchema(Database& database, FormatSteps steps) {
    for (const char* step : steps.subspan(formatNumberOf(database, steps))) {
        database.executeScript(step);
    }
    database.executeScript(
        std::format("PRAGMA application_id = {}; PRAGMA user_version = {}", applicationId, steps.size()).c_str());
}

DirectWriting::DirectWriting(Database& database, std::size_t bytes) : database_(&database) {
    const auto size = static_cast<std::size_t>(
        database.number("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"));
    if (bytes > size && isInMode(database, "PRAGMA journal_mode", "wal")) {
        hasLeftLog_ = database.tryScript("PRAGMA journal_mode = DELETE");
    }
}

DirectWriting::~DirectWriting() {
    if (hasLeftLog_) {
        database_->tryScript("PRAGMA journal_mode = WAL"); // Or else the next connection does.
    }
}

void copyArchive(Database& database, const std::filesystem::path& copy) {
    try {
        database.execute("VACUUM INTO ?", {copy.string()});
    } catch (const Error& error) {
        throw error.fault() == Fault::DiskFull ? Error(Fault::DiskFull, {copy.parent_path().string()}) : error;
    }
    Database(copy, Database::IfMissing::Fail, Database::AsItIs())
        .execute("DELETE FROM settings WHERE name = 'on a network'");
}

} // namespace perigist
