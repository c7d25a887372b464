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
    const std::vector<Hash> removed = plan.inputs().empty() ? std::vector<Hash>() : locations_.removedMarks();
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
    if (!undecided_.empty()) {
        DocumentPlacer placer(*database_, *analyst_, *plan_);
        for (auto& [file, arrival] : undecided_) {
            count(placer.place(arrival, file, false), file.planned->known.source);
        }
        placer.commit();
    }
    Transaction transaction(*database_, Transaction::Kind::Write);
    for (const SourceId source : plan_->rootSources()) {
        SourceStore(*database_).recordScan(source, changes_[source].added, changes_[source].updated);
    }
    locations_.forgetEmptyFiles(true);
    transaction.commit();
}

void ImportWriter::flush() {
    DocumentPlacer placer(*database_, *analyst_, *plan_);
    for (ArrivedPart& part : std::exchange(waiting_, {})) {
        storePart(part, placer);
    }
    placer.commit();
}

void ImportWriter::storePart(ArrivedPart& part, DocumentPlacer& placer) {
    const PlannedFile& planned = *part.file;
    const std::string& path = planned.input->path;
    const SourceId source = planned.known.source;
    if (file_.planned != &planned) {
        file_ = {&planned};
        known_ = planned.known;
        known_.stamp.reset();
        readAgain_ = false;
        hadRefusals_ = false;
        if (known_.hasNotices) {
            locations_.clearNotices(known_.id);
        }
        file_.id = known_.id = source == 0 ? 0 : locations_.saveFile(path, known_);
    }
    for (Arrival& arrival : part.arrivals) {
        const Reading& reading = arrival.reading;
        const std::array marks{reading.fingerprint, reading.identity == Identity::RecordId
                                                        ? recordIdKey(reading.id, source)
                                                        : reading.fingerprint};
        const bool wasRemoved = removed_.contains(marks[0]) || removed_.contains(marks[1]);
        if (reading.refusal) {
            ++report_->refused;
            hadRefusals_ = true;
        } else if (wasRemoved && plan_->isRescan()) {
            ++report_->skipped;
            readAgain_ = true; // So that importing the file on purpose brings the document back.
        } else {
            ++known_.documents;
            if (wasRemoved) {
                std::ranges::for_each(marks, [this](Hash mark) { locations_.forgetRemoved(mark); });
            }
            const Outcome outcome = placer.place(arrival, file_, true);
            count(outcome, source);
            if (outcome == Outcome::Undecided) {
                undecided_.emplace_back(ArrivingFile{&planned, file_.id}, std::move(arrival));
                readAgain_ = true; // The import may be stopped before it is decided.
            }
        }
    }
    if (source == 0) {
        return;
    }
    for (const Notice& notice : part.notices) {
        locations_.addNotice(file_.id, notice);
        readAgain_ = readAgain_ || mayPass(notice);
    }
    if (part.endsFile) {
        if (planned.known.id != 0 && known_.documents > 0 && path != standardInput) {
            placer.settleUnseen(file_, hadRefusals_);
        }
        known_.stamp = readAgain_ ? std::nullopt : planned.known.stamp;
        locations_.saveFile(path, known_);
    }
}

void ImportWriter::count(Outcome outcome, SourceId source) {
    report_->added += outcome == Outcome::Added ? 1 : 0;
    report_->updated += outcome == Outcome::Updated ? 1 : 0;
    report_->unchanged += outcome == Outcome::Unchanged || outcome == Outcome::Moved ? 1 : 0;
    report_->moved += outcome == Outcome::Moved ? 1 : 0;
    report_->duplicates += outcome == Outcome::Duplicate ? 1 : 0;
    changes_[source].added += outcome == Outcome::Added ? 1 : 0;
    changes_[source].updated += outcome == Outcome::Updated ? 1 : 0;
}

} // namespace perigist
