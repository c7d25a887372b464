#include "workflows/import_writer.h"

#include "archive/document_reader.h"

#include <utility>

namespace perigist {

ImportWriter::ImportWriter(Database& database, const ArchiveAnalyst& analyst, bool keepLabels, ImportReport& report)
    : database_(&database), analyst_(&analyst), keepLabels_(keepLabels), report_(&report), locations_(database),
      pacer_(lastDocumentKey(database)) {}

void ImportWriter::add(ArrivedPart part) {
    std::size_t bytes = 0;
    for (const Arrival& arrival : part.arrivals) {
        constexpr std::size_t storedPerPacked = 4; // The search tokens and the summary, beside the packed text.
        bytes += arrival.analysed ? storedPerPacked * arrival.analysed->content.size()
                                  : arrival.reading.document.text.size();
    }
    const auto documents = std::ssize(part.arrivals);
    waiting_.push_back(std::move(part));
    if (pacer_.add(documents, bytes)) {
        flush();
    }
}

void ImportWriter::flush() {
    if (waiting_.empty()) {
        return;
    }
    DocumentStore documents(*database_);
    for (ArrivedPart& part : std::exchange(waiting_, {})) {
        storePart(part, documents);
    }
    documents.commit();
}

void ImportWriter::storePart(ArrivedPart& part, DocumentStore& documents) {
    const PlannedFile& planned = *part.file;
    if (current_ != &planned) {
        current_ = &planned;
        file_ = planned.known;
        fileIsWhole_ = true;
        recordsOfFile_ = {};
    }
    bool hasDocuments = false;
    for (const Arrival& arrival : part.arrivals) {
        fileIsWhole_ = fileIsWhole_ && !arrival.reading.refusal && arrival.reading.warnings.empty();
        hasDocuments = hasDocuments || !arrival.reading.refusal;
    }
    // A file with faults gets no stamp, so that every import reports them until they are mended.
    file_.documents += std::ssize(part.arrivals);
    file_.stamp = part.endsFile && fileIsWhole_ ? planned.known.stamp : std::nullopt;
    if (hasDocuments || file_.id != 0) {
        file_.id = locations_.saveFile(planned.path, file_);
    }
    for (Arrival& arrival : part.arrivals) {
        if (arrival.reading.refusal) {
            ++report_->refused;
        } else {
            storeDocument(arrival, planned.path, documents);
        }
    }
}

void ImportWriter::storeDocument(Arrival& arrival, const std::string& path, DocumentStore& documents) {
    const Reading& reading = arrival.reading;
    const std::optional<Hash> key = locationKey(reading, path);
    if (!key) {
        ++report_->duplicates;
        return;
    }
    const DocumentKey before = locations_.documentAt(*key);
    const DocumentKey same = documents.withFingerprint(reading.fingerprint);
    const bool onlyHere = before != 0 && before != same && locations_.countLocations(before) == 1;
    DocumentKey now = same;
    if (same == 0) {
        if (!arrival.analysed) { // It was in the archive when it was read, and this import has replaced it since.
            arrival.analysed = analyst_->analyze(reading);
        }
        if (onlyHere) {
            documents.replace(now = before, *arrival.analysed);
        } else {
            now = documents.add(*arrival.analysed);
        }
    } else if (onlyHere) {
        documents.remove(before);
    }
    locations_.saveLocation({*key, now, file_.id, reading.identity == Identity::RecordId ? reading.id : "", 0});
    if (keepLabels_ && !reading.document.labels.empty()) {
        documents.chooseLabels(now, reading.document.labels);
    }
    if (before == 0) {
        ++(same == 0 ? report_->added : report_->duplicates);
    } else {
        ++(before == same ? report_->unchanged : report_->updated);
    }
}

std::optional<Hash> ImportWriter::locationKey(const Reading& reading, const std::string& path) {
    if (reading.identity == Identity::Path) {
        return hashBytes(path);
    }
    const Hash byContent = chainHash(file_.source, reading.fingerprint);
    const Hash key = reading.identity == Identity::RecordId ? hashBytes(reading.id, file_.source) : byContent;
    const auto [first, isNew] = recordsOfFile_.try_emplace(key, reading.fingerprint);
    if (isNew) {
        return key;
    }
    // One file gives the same id to different records, as to the messages of a ticket. None replaces another.
    const bool differs = first->second != reading.fingerprint;
    return differs && recordsOfFile_.try_emplace(byContent, reading.fingerprint).second ? std::optional(byContent)
                                                                                        : std::nullopt;
}

} // namespace perigist
