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

/// Copies one state of an archive to an empty file, while others go on using it.
void copyArchive(Database& database, const std::filesystem::path& copy);

} // namespace perigist
