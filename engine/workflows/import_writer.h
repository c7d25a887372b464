#pragma once

#include "workflows/document_placer.h"
#include "workflows/write_pacer.h"

#include <absl/container/flat_hash_set.h>

namespace perigist {

struct ArrivedPart {
    const PlannedFile* file = nullptr;
    std::vector<Arrival> arrivals;
    std::vector<Notice> notices;
    bool endsFile = true;
};

/// Writes the files and documents of an import in batches, and counts what becomes of them. Parts must come in order.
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
    void storePart(ArrivedPart& part, DocumentPlacer& placer);
    void count(Outcome outcome, SourceId source);

    Database* database_;
    const ArchiveAnalyst* analyst_;
    const ImportPlan* plan_;
    ImportReport* report_;
    LocationStore locations_;
    WritePacer pacer_;
    absl::flat_hash_set<Hash, KeyIsHash> removed_;
    std::map<SourceId, Changes> changes_;
    std::vector<ArrivedPart> waiting_;
    std::vector<std::pair<ArrivingFile, Arrival>> undecided_;
    ArrivingFile file_;
    KnownFile known_;
    bool readAgain_ = false;
    bool hadRefusals_ = false;
};

} // namespace perigist
