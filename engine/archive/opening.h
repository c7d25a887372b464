#pragma once

#include "archive/database.h"
#include "archive/schema.h"

namespace perigist {

/// Checks that a new connection is to an archive that this version can use, makes the tables in an empty file, and
/// chooses the journal. An older archive is first copied to NAME.format-N, and then upgraded in one transaction.
void prepareSchema(Database& database, Database::IfMissing ifMissing, FormatSteps steps = formatSteps());

/// Throws NotAnArchive or ArchiveTooNew.
void needArchive(Database& database);

/// Runs the steps that the file lacks. The caller holds a transaction, and has a copy.
void upgradeSchema(Database& database, FormatSteps steps);

/// While it lives, pages that are new go straight into the file, and not through the log, if nobody else has the
/// archive open. That halves a write which is larger than the archive. It is as safe, but readers wait for the commit.
class DirectWriting {
public:
    DirectWriting(Database& database, std::size_t bytes);
    DirectWriting(const DirectWriting&) = delete;
    DirectWriting& operator=(const DirectWriting&) = delete;
    ~DirectWriting();

private:
    Database* database_;
    bool hasLeftLog_ = false;
};

/// Copies one state of an archive to an empty file, while others go on using it.
void copyArchive(Database& database, const std::filesystem::path& copy);

} // namespace perigist
