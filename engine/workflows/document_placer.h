#pragma once

#include "workflows/archive_analyst.h"
#include "workflows/import_plan.h"

#include <set>

namespace perigist {

struct Arrival {
    Reading reading; ///< Without its text once it is analysed.
    std::optional<PackedDocument> analysed;
};

/// The file that documents are arriving from.
struct ArrivingFile {
    const PlannedFile* planned = nullptr;
    FileId id = 0;
    absl::flat_hash_map<Hash, Hash, KeyIsHash> seen; ///< The fingerprint at each location key of this reading.
};

enum class Outcome : std::uint8_t { Added, Updated, Unchanged, Moved, Duplicate, Undecided };

/// Decides, within one transaction, which document of the archive an arriving one is, and stores it as that.
class DocumentPlacer {
public:
    DocumentPlacer(Database& database, const ArchiveAnalyst& analyst, const ImportPlan& plan)
        : database_(&database), analyst_(&analyst), plan_(&plan), documents_(database), locations_(database) {}

    /// With `mayWait`, a new text for a file that the user has corrected is left Undecided: the corrected text may
    /// yet turn up under another name.
    [[nodiscard]] Outcome place(Arrival& arrival, ArrivingFile& file, bool mayWait);

    /// Deals with what a file had before, and did not give this time.
    void settleUnseen(const ArrivingFile& file, bool hadRefusals);

    void commit();

private:
    [[nodiscard]] std::optional<Hash> locationKey(const Arrival& arrival, ArrivingFile& file);
    [[nodiscard]] Hash recordKey(const Arrival& arrival, const ArrivingFile& file);
    [[nodiscard]] std::optional<StoredLocation> vanishedPlace(const Arrival& arrival, const ArrivingFile& file,
                                                              DocumentKey same);
    void describe(DocumentKey document, const Reading& reading, const PlannedFile& file);
    void drop(const StoredLocation& location);

    Database* database_;
    const ArchiveAnalyst* analyst_;
    const ImportPlan* plan_;
    DocumentStore documents_;
    LocationStore locations_;
    std::set<DocumentKey> lostLocation_;
};

/// The key of a record's place in its source, where no other record has its id.
[[nodiscard]] inline Hash recordIdKey(const std::string& id, SourceId source) {
    return hashBytes(id, source);
}

} // namespace perigist
