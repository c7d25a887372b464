#include "workflows/backup.h"

#include "archive/dump.h"
#include "archive/opening.h"
#include "archive/selection.h"
#include "workflows/check.h"

namespace perigist {
namespace {

std::int64_t publishArchive(PendingFile& file) {
    std::int64_t documents = 0;
    {
        Database database(file.path(), Database::IfMissing::Fail, Database::AsItIs());
        documents = countAll(database);
    }
    file.publish();
    return documents;
}

} // namespace

std::int64_t backUpArchive(const std::filesystem::path& archive, const std::filesystem::path& file,
                           const JobControl& control) {
    Database database(archive, Database::IfMissing::Fail);
    database.stopWith(control.stop);
    PendingFile copy(file);
    control.report({Stage::Copying});
    copyArchive(database, copy.path());
    return publishArchive(copy);
}

std::int64_t exportArchive(const std::filesystem::path& archive, const std::filesystem::path& file,
                           const JobControl& control) {
    Database database(archive, Database::IfMissing::Fail);
    PendingFile lines(file);
    const Transaction transaction(database, Transaction::Kind::Read);
    writeDump(database, lines, control);
    lines.publish();
    return countAll(database);
}

std::int64_t restoreArchive(const Engine& shipped, const std::filesystem::path& file,
                            const std::filesystem::path& archive, const JobControl& control) {
    const bool isExport = isDump(file);
    PendingFile restored(archive);
    control.report({Stage::Copying});
    if (isExport) {
        readDump(file, restored.path(), control);
        rebuildArchive(shipped, restored.path(), control);
    } else {
        Database backup(file, Database::IfMissing::Fail, Database::AsItIs());
        needArchive(backup);
        backup.stopWith(control.stop);
        copyArchive(backup, restored.path());
        Database copy(restored.path(), Database::IfMissing::Fail, Database::AsItIs());
        Transaction transaction(copy, Transaction::Kind::Write);
        upgradeSchema(copy, formatSteps());
        transaction.commit();
    }
    return publishArchive(restored);
}

} // namespace perigist
