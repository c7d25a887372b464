#include "workflows/remove.h"

#include "archive/job_lock.h"
#include "archive/location_store.h"
#include "archive/purge.h"
#include "archive/selection.h"
#include "workflows/refresh.h"
#include "workflows/train.h"

#include <algorithm>

namespace perigist {
namespace {

/// A transaction of about a fifth of a second.
constexpr std::int64_t removedAtOnce = 2000;

void finishPurge(const Engine& engine, Database& database, const JobControl& control) {
    retrainIfDue(engine, database, control);
    if (!isSearchIndexCurrent(database)) { // It may hold words that could not be taken out one by one.
        refreshStale(database, ArchiveAnalyst(engine, database.path(), control), Staleness::SearchIndex, control);
    }
    control.report({Stage::Purging});
    control.throwIfStopped();
    database.stopWith(control.stop);
    purgeIfPending(database);
}

} // namespace

std::int64_t removeDocuments(const Engine& engine, const std::filesystem::path& archive, const Filter& filter,
                             const JobControl& control) {
    Database database(archive, Database::IfMissing::Fail);
    const auto lock = lockForJob(database.path(), control);
    std::vector<DocumentKey> keys = keysMatching(database, filter);
    std::ranges::sort(keys); // The search index writes a segment whenever a key is lower than the one before.
    LocationStore locations(database);
    for (std::int64_t done = 0; done < std::ssize(keys);) {
        control.throwIfStopped();
        DocumentStore documents(database);
        for (const std::int64_t end = std::min(done + removedAtOnce, std::ssize(keys)); done < end; ++done) {
            locations.rememberRemoved(keys[done]);
            for (const StoredLocation& location : locations.locationsOf(keys[done])) {
                locations.removeLocation(location);
            }
            documents.remove(keys[done]);
        }
        markForPurge(database);
        documents.commit();
        control.report({Stage::Removing, done, static_cast<double>(done) / static_cast<double>(keys.size())});
    }
    locations.forgetEmptyFiles(false);
    finishPurge(engine, database, control);
    return std::ssize(keys);
}

std::int64_t removeSource(const Engine& engine, const std::filesystem::path& archive, const std::string& source,
                          const JobControl& control) {
    Database database(archive, Database::IfMissing::Fail);
    const auto lock = lockForJob(database.path(), control);
    const SourceId id = SourceStore(database).named(source).id;
    LocationStore locations(database);
    std::int64_t removed = 0;
    for (bool more = true; more;) {
        control.throwIfStopped();
        DocumentStore documents(database);
        const std::vector<StoredLocation> batch = locations.locationsOfSource(id, removedAtOnce);
        std::set<DocumentKey> touched;
        for (const StoredLocation& location : batch) {
            locations.removeLocation(location);
            touched.insert(location.document);
        }
        for (const DocumentKey key : touched) {
            if (locations.locationsOf(key, 1).empty()) {
                documents.remove(key);
                ++removed;
            } else {
                locations.updateFolders(key, documents);
            }
        }
        more = !batch.empty();
        if (!more) {
            SourceStore(database).remove(id);
        }
        markForPurge(database);
        documents.commit();
        control.report({Stage::Removing, removed});
    }
    finishPurge(engine, database, control);
    return removed;
}

void purge(const Engine& engine, const std::filesystem::path& archive, const JobControl& control) {
    Database database(archive, Database::IfMissing::Fail);
    const auto lock = lockForJob(database.path(), control);
    finishPurge(engine, database, control);
}

} // namespace perigist
