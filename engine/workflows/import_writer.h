#pragma once

#include "workflows/archive_analyst.h"
#include "workflows/import_plan.h"
#include "workflows/write_pacer.h"

#include <absl/container/flat_hash_set.h>

namespace perigist {

struct Arrival {
    Reading reading; ///< Without its text once it is analysed.
    std::optional<PackedDocument> analysed;
};

struct ArrivedPart {
    const PlannedFile* file = nullptr;
    std::vector<Arrival> arrivals;
    std::vector<Notice> notices;
    bool endsFile = true;
};

/// Decides whether each document is new, changed, moved, unchanged or a duplicate, and stores it. Parts must come
/// in order.
class ImportWriter {
public:
    ImportWriter(Database& database, const ArchiveAnalyst& analyst, const ImportPlan& plan, ImportReport& report);

    /// Writes once enough has come together.
    void add(ArrivedPart part);
    /// Writes the rest, and records the import with its sources.
    void finish();

private:
    struct Changes {
        std::int64_t added = 0;
        std::int64_t updated = 0;
    };

    void flush();
    void storePart(ArrivedPart& part, DocumentStore& documents);
    void storeDocument(Arrival& arrival, DocumentStore& documents);
    [[nodiscard]] bool dropVanishedLocation(DocumentKey document);
    /// Nothing if the file has had this very document already.
    [[nodiscard]] std::optional<Hash> locationKey(const Reading& reading);

    Database* database_;
    const ArchiveAnalyst* analyst_;
    const ImportPlan* plan_;
    ImportReport* report_;
    LocationStore locations_;
    WritePacer pacer_;
    absl::flat_hash_set<Hash, KeyIsHash> removed_;
    std::map<SourceId, Changes> changes_;
    std::vector<ArrivedPart> waiting_;
    const PlannedFile* current_ = nullptr;
    KnownFile file_;
    bool readAgain_ = false;
    absl::flat_hash_map<Hash, Hash, KeyIsHash> recordsOfFile_; ///< The fingerprint at each location key.
};

} // namespace perigist
