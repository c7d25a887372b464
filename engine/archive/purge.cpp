#include "archive/purge.h"

#include "archive/profile.h"

namespace perigist {

void markForPurge(Database& database) {
    database.execute("REPLACE INTO settings VALUES('purge pending', 1)");
}

bool isPurgePending(Database& database) {
    return database.number("SELECT value FROM settings WHERE name = 'purge pending'") != 0;
}

void purgeIfPending(Database& database) {
    if (!isPurgePending(database)) {
        return;
    }
    removeUnusedProfiles(database);
    database.execute("DELETE FROM verdicts"); // They name corrected documents.
    database.execute("DELETE FROM field_names WHERE name NOT IN (SELECT name FROM fields)");
    database.execute("INSERT INTO search(search) VALUES('optimize')");
    database.execute("VACUUM");
    // Its first column says that a reader kept the old pages in use.
    if (database.number("PRAGMA wal_checkpoint(TRUNCATE)") != 0) {
        throw Error(Fault::ArchiveBusy, {database.path().string()});
    }
    database.execute("DELETE FROM settings WHERE name = 'purge pending'");
}

} // namespace perigist
