#pragma once

// Deleting a document leaves its words in the search index, in free pages and in the log, until they are purged.

#include "archive/database.h"

namespace perigist {

/// Call it in the transaction that deletes, so that a purge that is cut short is not forgotten.
void markForPurge(Database& database);
[[nodiscard]] bool isPurgePending(Database& database);

/// Rewrites the file without what was deleted, if that is pending. It needs free disk space of the file's size.
void purgeIfPending(Database& database);

} // namespace perigist
