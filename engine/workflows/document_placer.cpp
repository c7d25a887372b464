#include "workflows/document_placer.h"

#include "archive/document_reader.h"
#include "archive/example_store.h"
#include "workflows/export_order.h"

#include <algorithm>

namespace perigist {
namespace {

/// A form letter can have thousands of copies, and a folder thousands of files of one size.
constexpr std::int64_t mostLookedAt = 16;

bool isGone(const StoredLocation& location) {
    std::error_code ignored;
    return location.path != standardInput && !std::filesystem::exists(location.path, ignored);
}

Hash contentKey(SourceId source, Hash content) {
    return chainHash(source, content);
}

} // namespace

Outcome DocumentPlacer::place(Arrival& arrival, ArrivingFile& file, bool mayWait) {
    const Reading& reading = arrival.reading;
    const InputFile& input = *file.planned->input;
    const std::optional<Hash> key = locationKey(arrival, file);
    if (!key) {
        return Outcome::Duplicate;
    }
    const std::optional<StoredLocation> here = locations_.locationAt(*key);
    const DocumentKey same = documents_.withFingerprint(reading.fingerprint);
    if (here && here->file != file.id && isOlderExport({input.path, input.modified}, {here->path, here->modified})) {
        return here->document == same ? Outcome::Unchanged : Outcome::Duplicate;
    }
    if (same == 0 && !arrival.analysed) { // It was in the archive when it was read, and has been replaced since.
        arrival.analysed = analyst_->analyze(reading);
    }
    const std::optional<StoredLocation> left = here ? std::nullopt : vanishedPlace(arrival, file, same);
    const std::optional<StoredLocation>& before = here ? here : left;
    const bool changed = before && before->document != same;
    const bool onlyThere = changed && locations_.locationsOf(before->document, 2).size() == 1;
    if (mayWait && here && onlyThere && reading.identity == Identity::Path && documents_.isCorrected(here->document)) {
        return Outcome::Undecided;
    }

    DocumentKey now = same;
    if (same == 0 && onlyThere) {
        documents_.replace(now = before->document, *arrival.analysed);
    } else if (same == 0) {
        now = documents_.add(*arrival.analysed);
    }
    locations_.saveLocation(
        {*key, now, file.id, reading.identity == Identity::RecordId ? reading.id : "", reading.part});
    if (left) {
        locations_.removeLocation(*left);
    }
    if (onlyThere && now != before->document) {
        documents_.remove(before->document);
    } else if (!reading.isRecord && (left || (changed && !onlyThere))) {
        lostLocation_.insert(before->document);
    }
    describe(now, reading, *file.planned);
    if (here) {
        return changed ? Outcome::Updated : Outcome::Unchanged;
    }
    if (left) {
        return Outcome::Moved;
    }
    return same == 0 ? Outcome::Added : Outcome::Duplicate;
}

/// Adds what the document gets from its place: its folder, and a record's own labels.
void DocumentPlacer::describe(DocumentKey document, const Reading& reading, const PlannedFile& file) {
    if (!reading.isRecord && file.input->path != standardInput) {
        documents_.addField(document, {folderField, file.known.folder});
    }
    if (file.keepLabels && !reading.document.labels.empty()) {
        documents_.chooseLabels(document, withEdits(reading.document.labels, ExampleStore(*database_).editsOf({})));
    }
}

void DocumentPlacer::settleUnseen(const ArrivingFile& file, bool hadRefusals) {
    for (const StoredLocation& location : locations_.locationsIn(file.id)) {
        if (file.seen.contains(location.key)) {
            continue;
        }
        // If only the options have changed, it came of reading the same bytes another way.
        if (file.planned->onlyOptionsChanged && !hadRefusals && !location.deleted) {
            drop(location);
        } else if (!location.deleted) {
            locations_.markDeleted(location);
        }
    }
}

void DocumentPlacer::commit() {
    for (const DocumentKey document : lostLocation_) {
        locations_.updateFolders(document, documents_);
    }
    documents_.commit();
}

/// Nothing if the file has given this very document already.
std::optional<Hash> DocumentPlacer::locationKey(const Arrival& arrival, ArrivingFile& file) {
    const Reading& reading = arrival.reading;
    const SourceId source = file.planned->known.source;
    const Hash ofFile = hashBytes(file.planned->input->path);
    Hash key = 0;
    if (reading.identity == Identity::RecordId) {
        key = recordKey(arrival, file);
    } else if (reading.identity == Identity::Path) {
        key = hashBytes(reading.part, ofFile);
    } else { // A record belongs to its source, whichever export brings it; a mail to its mailbox.
        key = reading.isRecord ? contentKey(source, reading.asWritten) : chainHash(ofFile, reading.fingerprint);
    }
    const auto [first, isNew] = file.seen.try_emplace(key, reading.fingerprint);
    if (isNew || first->second == reading.fingerprint) {
        return isNew || (reading.identity == Identity::Path) ? std::optional(key) : std::nullopt;
    }
    // One file gives the same id to different records, as to the messages of a ticket. From now on each of them is
    // known by its content, so that none replaces another.
    const Hash firstFingerprint = first->second;
    if (file.seen.try_emplace(contentKey(source, firstFingerprint), firstFingerprint).second) {
        locations_.changeKey(key, contentKey(source, firstFingerprint));
    }
    key = contentKey(source, reading.fingerprint);
    return file.seen.try_emplace(key, reading.fingerprint).second ? std::optional(key) : std::nullopt;
}

Hash DocumentPlacer::recordKey(const Arrival& arrival, const ArrivingFile& file) {
    const Reading& reading = arrival.reading;
    const SourceId source = file.planned->known.source;
    const Hash byId = recordIdKey(reading.id, source);
    const std::optional<StoredLocation> taken = locations_.locationAt(byId);
    if (!taken) {
        const Hash byContent = contentKey(source, reading.fingerprint);
        return !arrival.analysed && locations_.locationAt(byContent) ? byContent : byId;
    }
    if (taken->file == file.id || !file.planned->mayMixExports) {
        return byId;
    }
    // A shared folder holds the exports of several systems, which all have a record 1. Those with other names are
    // taken for the same system only where the record, or at least its date, is the same.
    const std::string family = exportFamily(file.planned->input->path);
    const Hash byFamily = hashBytes(family, byId);
    if (family == exportFamily(taken->path) || documents_.withFingerprint(reading.fingerprint) == taken->document) {
        return byId;
    }
    const std::optional<Date> date = arrival.analysed ? arrival.analysed->date : reading.document.date();
    const bool sameDate = date && date == unpackContent(readContent(*database_, taken->document)).date();
    return sameDate && !locations_.locationAt(byFamily) ? byId : byFamily;
}

/// Where a document that turns up at a new place was before, if it has moved. Its name may give it another date now,
/// and so another fingerprint.
std::optional<StoredLocation> DocumentPlacer::vanishedPlace(const Arrival& arrival, const ArrivingFile& file,
                                                            DocumentKey same) {
    if (same != 0) {
        const std::vector<StoredLocation> others = locations_.locationsOf(same, mostLookedAt);
        const auto gone =
            std::ranges::find_if(others, [](const StoredLocation& one) { return one.deleted || isGone(one); });
        return gone == others.end() ? std::nullopt : std::optional(*gone);
    }
    if (!arrival.reading.part.empty()) {
        return std::nullopt;
    }
    for (const FileId missing : plan_->missingFilesLike(*file.planned->input, mostLookedAt)) {
        for (const StoredLocation& location : locations_.locationsIn(missing, 1)) {
            if (readContent(*database_, location.document).text == arrival.analysed->content.text) {
                return location;
            }
        }
    }
    return std::nullopt;
}

void DocumentPlacer::drop(const StoredLocation& location) {
    locations_.removeLocation(location);
    if (locations_.locationsOf(location.document, 1).empty()) {
        documents_.remove(location.document);
    }
}

} // namespace perigist
