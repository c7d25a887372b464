#pragma once

#include "archive/database.h"
#include "archive/pending_file.h"
#include "core/job_control.h"

// An archive as JSON Lines: a line for each row of each table, but for the counts and the search index.

namespace perigist {

/// Use it inside a transaction.
void writeDump(Database& database, const PendingFile& file, const JobControl& control);

/// Whether the file starts as one does. Throws NotAnExport if it cannot be read.
[[nodiscard]] bool isDump(const std::filesystem::path& file);

/// Fills an empty file, and brings it to the current format. What is derived is then still to be rebuilt.
/// Throws BrokenExport, ExportCutShort or ArchiveTooNew.
void readDump(const std::filesystem::path& file, const std::filesystem::path& archive, const JobControl& control);

} // namespace perigist
