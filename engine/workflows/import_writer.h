#pragma once

#include "archive/location_store.h"
#include "workflows/archive_analyst.h"
#include "workflows/import.h"
#include "workflows/write_pacer.h"

#include <absl/container/flat_hash_map.h>

namespace perigist {

/// A file that an import will read.
struct PlannedFile {
    std::string path; ///< Canonical.
    KnownFile known;  ///< With the source and stamp that it is to get.
};

struct Arrival {
    Reading reading; ///< Without its text once it is analysed.
    std::optional<PackedDocument> analysed;
};

struct ArrivedPart {
    const PlannedFile* file = nullptr;
    std::vector<Arrival> arrivals;
    bool endsFile = true;
};

/// Decides whether each document is new, changed, unchanged or a duplicate, and stores it. Parts must come in order.
class ImportWriter {
public:
    ImportWriter(Database& database, const ArchiveAnalyst& analyst, bool keepLabels, ImportReport& report);

    /// Writes once enough has come together.
    void add(ArrivedPart part);
    void flush();

private:
    void storePart(ArrivedPart& part, DocumentStore& documents);
    void storeDocument(Arrival& arrival, const std::string& path, DocumentStore& documents);
    /// Nothing if the file has had this very record already.
    [[nodiscard]] std::optional<Hash> locationKey(const Reading& reading, const std::string& path);

    Database* database_;
    const ArchiveAnalyst* analyst_;
    bool keepLabels_;
    ImportReport* report_;
    LocationStore locations_;
    WritePacer pacer_;
    std::vector<ArrivedPart> waiting_;
    const PlannedFile* current_ = nullptr;
    KnownFile file_;
    bool fileIsWhole_ = true;
    absl::flat_hash_map<Hash, Hash, KeyIsHash> recordsOfFile_; ///< The fingerprint at each location key.
};

} // namespace perigist
