#include "workflows/import.h"

#include "archive/document_reader.h"
#include "archive/job_lock.h"
#include "workflows/import_writer.h"
#include "workflows/pipeline.h"
#include "workflows/refresh.h"

#include <absl/container/flat_hash_set.h>

#include <chrono>

namespace perigist {
namespace {

/// Raise this when a change to a reader should make imports read unchanged files again.
constexpr Hash readerVersion = 1;

/// Stays the same while reading the file again could change nothing.
std::optional<Hash> stampOf(const InputFile& file, SourceId source, bool keepLabels) {
    // Some file systems count time in steps of two seconds, so a file this fresh could change again unnoticed.
    constexpr std::chrono::seconds coarsestStep(2);
    const auto settled = std::chrono::system_clock::now().time_since_epoch() - coarsestStep;
    if (file.path == standardInput || file.refusal || std::chrono::nanoseconds(file.modified) > settled) {
        return std::nullopt;
    }
    return chainHash(chainHash(chainHash(readerVersion, file.size), file.modified),
                     (2 * source) + (keepLabels ? 1 : 0));
}

/// "--source" may name a source by the path that it was imported from.
SourceId namedSource(LocationStore& locations, const std::string& name) {
    const std::optional<SourceId> byPath = locations.findSource(canonicalPath(name));
    return byPath ? *byPath : locations.sourceNamed(name);
}

/// Drops the files that have not changed from `files`, and returns the plan for each of the others.
std::vector<PlannedFile> plan(Database& database, const ImportRequest& request, std::vector<InputFile>& files,
                              ImportReport& report) {
    Transaction transaction(database, Transaction::Kind::Write);
    LocationStore locations(database);
    std::vector<std::string> roots;
    std::ranges::transform(request.paths, std::back_inserter(roots), canonicalPath);
    std::vector<SourceId> sources(roots.size(), request.source.empty() ? 0 : namedSource(locations, request.source));

    std::vector<PlannedFile> planned;
    std::vector<InputFile> changed;
    absl::flat_hash_set<Hash, KeyIsHash> seen; // Paths may overlap.
    for (InputFile& file : files) {
        std::string path = roots[file.root];
        if (file.belowRoot < file.path.size()) {
            path += (path == "/" ? "" : "/") + file.path.substr(file.belowRoot);
        }
        if (!seen.insert(hashBytes(path)).second) {
            continue;
        }
        // A file stays with the source that first brought it, or its records would come in a second time.
        const KnownFile known = locations.findFile(path).value_or(KnownFile());
        SourceId source = request.source.empty() ? known.source : 0;
        if (source == 0 && !file.refusal) {
            SourceId& ofRoot = sources[file.root];
            source = ofRoot = ofRoot != 0 ? ofRoot : locations.sourceNamed(roots[file.root]);
        }
        const std::optional<Hash> stamp = stampOf(file, source, request.keepLabels);
        if (stamp && stamp == known.stamp) {
            report.unchanged += known.documents;
        } else {
            planned.push_back({std::move(path), {known.id, source != 0 ? source : known.source, stamp}});
            changed.push_back(std::move(file));
        }
    }
    transaction.commit();
    files = std::move(changed);
    return planned;
}

} // namespace

ImportReport importPaths(const Engine& engine, const std::filesystem::path& archive, const ImportRequest& request,
                         const JobControl& control) {
    Database database(archive, Database::IfMissing::Create);
    const auto lock = lockForJob(database.path(), control);
    const ArchiveAnalyst analyst(engine, archive, ArchiveAnalyst::Guard::JobLock);
    refreshStale(database, analyst, Staleness::SearchIndex, control);

    ImportReport report;
    const std::vector<InputRoot> roots = rootsOf(request.paths, {});
    std::vector<InputFile> files = findInputFiles(roots, control, canonicalPath(archive.string())).files;
    const std::vector<PlannedFile> planned = plan(database, request, files, report);
    const bool wasEmpty = lastDocumentKey(database) == 0;
    ImportWriter writer(database, analyst, request.keepLabels, report);
    readInParallel(files, engine.reader(), Stage::Importing, control, [&](FilePart part) -> InOrder {
        ArrivedPart arrived{.file = &planned[part.file - files.data()], .endsFile = part.endsFile};
        for (Reading& reading : part.readings) {
            Arrival& arrival = arrived.arrivals.emplace_back(Arrival{std::move(reading)});
            if (!arrival.reading.refusal && (wasEmpty || !analyst.archiveHas(arrival.reading.fingerprint))) {
                arrival.analysed = analyst.analyze(arrival.reading);
                Document analysed = std::move(arrival.reading.document);
                arrival.reading.document = {.labels = std::move(analysed.labels)};
            }
        }
        return [&writer, arrived = std::move(arrived)]() mutable { writer.add(std::move(arrived)); };
    });
    writer.flush();
    return report;
}

} // namespace perigist
