#include "workflows/import_writer.h"

#include "archive/document_reader.h"

#include <algorithm>
#include <utility>

namespace perigist {
namespace {

/// Whether the cause lies outside the file, so that the same file may be readable next time.
bool mayPass(const Notice& notice) {
    const Fault fault = notice.problem.fault;
    return fault == Fault::MissingPath || fault == Fault::Unreadable || fault == Fault::ReaderMissing ||
           fault == Fault::OcrMissing;
}

} // namespace

ImportWriter::ImportWriter(Database& database, const ArchiveAnalyst& analyst, const ImportPlan& plan,
                           ImportReport& report)
    : database_(&database), analyst_(&analyst), plan_(&plan), report_(&report), locations_(database),
      pacer_(lastDocumentKey(database)) {
    const std::vector<Hash> removed = plan.inputs().empty() ? std::vector<Hash>() : locations_.removedFingerprints();
    removed_.insert(removed.begin(), removed.end());
}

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

void ImportWriter::finish() {
    flush();
    Transaction transaction(*database_, Transaction::Kind::Write);
    for (const SourceId source : plan_->rootSources()) {
        SourceStore(*database_).recordScan(source, changes_[source].added, changes_[source].updated);
    }
    locations_.forgetEmptyFiles(true);
    transaction.commit();
}

void ImportWriter::flush() {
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
        readAgain_ = false;
        recordsOfFile_ = {};
        if (file_.hasNotices) {
            locations_.clearNotices(file_.id);
        }
    }
    report_->refused += static_cast<std::int64_t>(
        std::erase_if(part.arrivals, [](const Arrival& one) { return one.reading.refusal.has_value(); }));
    if (file_.source == 0) {
        return;
    }
    // A file with removed documents gets no stamp, so that importing it on purpose brings them back.
    const auto isRemoved = [&](const Arrival& one) {
        return plan_->isRescan() && removed_.contains(one.reading.fingerprint);
    };
    const auto leftOut = static_cast<std::int64_t>(std::erase_if(part.arrivals, isRemoved));
    report_->skipped += leftOut;
    readAgain_ = readAgain_ || leftOut > 0 || std::ranges::any_of(part.notices, mayPass);
    file_.documents += std::ssize(part.arrivals);
    file_.stamp = part.endsFile && !readAgain_ ? planned.known.stamp : std::nullopt;
    file_.id = locations_.saveFile(planned.input->path, file_);
    for (const Notice& notice : part.notices) {
        locations_.addNotice(file_.id, notice);
    }
    for (Arrival& arrival : part.arrivals) {
        storeDocument(arrival, documents);
    }
}

void ImportWriter::storeDocument(Arrival& arrival, DocumentStore& documents) {
    const Reading& reading = arrival.reading;
    const std::optional<Hash> key = locationKey(reading);
    if (!key) {
        ++report_->duplicates;
        return;
    }
    const DocumentKey before = locations_.documentAt(*key);
    const DocumentKey same = documents.withFingerprint(reading.fingerprint);
    const bool changed = before != 0 && before != same;
    const bool onlyHere = changed && locations_.locationsOf(before, 2).size() == 1;
    const bool moved = before == 0 && same != 0 && dropVanishedLocation(same);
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
    locations_.saveLocation(
        {*key, now, file_.id, reading.identity == Identity::RecordId ? reading.id : "", reading.part});
    if (!reading.isRecord && current_->input->path != standardInput) {
        documents.addField(now, {folderField, file_.folder});
        if (moved || (changed && !onlyHere)) {
            locations_.updateFolders(moved ? now : before, documents);
        }
    }
    if (current_->keepLabels && !reading.document.labels.empty()) {
        documents.chooseLabels(now, reading.document.labels);
    }
    if (removed_.contains(reading.fingerprint)) {
        locations_.forgetRemoved(reading.fingerprint);
    }
    if (changed) {
        ++report_->updated;
        ++changes_[file_.source].updated;
    } else if (same == 0) {
        ++report_->added;
        ++changes_[file_.source].added;
    } else {
        ++(before != 0 || moved ? report_->unchanged : report_->duplicates);
        report_->moved += moved ? 1 : 0;
    }
}

/// A document that turns up at a new place has moved if one of its old places is gone.
bool ImportWriter::dropVanishedLocation(DocumentKey document) {
    constexpr std::int64_t mostLookedAt = 8; // A form letter can have thousands.
    for (const StoredLocation& location : locations_.locationsOf(document, mostLookedAt)) {
        std::error_code ignored;
        if (location.path != standardInput && !std::filesystem::exists(location.path, ignored)) {
            locations_.removeLocation(location);
            return true;
        }
    }
    return false;
}

std::optional<Hash> ImportWriter::locationKey(const Reading& reading) {
    const std::string& path = current_->input->path;
    if (reading.identity == Identity::Path) {
        return hashBytes(reading.part, hashBytes(path));
    }
    // A record belongs to its source, whichever export brings it; a mail to its mailbox.
    const Hash byContent = chainHash(reading.isRecord ? file_.source : hashBytes(path), reading.fingerprint);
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
