#include "workflows/import.h"

#include "archive/document_reader.h"
#include "archive/job_lock.h"
#include "text/decoding.h"
#include "workflows/import_writer.h"
#include "workflows/pipeline.h"
#include "workflows/refresh.h"

namespace perigist {
namespace {

template <typename Request>
ImportReport run(const Engine& engine, Database& database, const Request& request, const JobControl& control) {
    const auto lock = lockForJob(database.path(), control);
    const ArchiveAnalyst analyst(engine, database.path(), control);
    refreshStale(database, analyst, Staleness::SearchIndex, control);

    ImportReport report;
    ImportPlan plan(database, request);
    plan.findFiles(report, control);
    const bool wasEmpty = lastDocumentKey(database) == 0;
    ImportWriter writer(database, analyst, plan, report);
    readInParallel(
        plan.inputs(), engine.reader(), Stage::Importing, Dating::Wanted, control, [&](FilePart part) -> InOrder {
            ArrivedPart arrived{
                .file = &plan.planOf(*part.file), .notices = std::move(part.notices), .endsFile = part.endsFile};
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
    writer.finish();
    report.offline = plan.countOffline();
    return report;
}

} // namespace

ReadOptions SourceChanges::appliedTo(ReadOptions options) const {
    if (encoding && !encoding->empty() && !isKnownEncoding(*encoding)) {
        throw Error(Fault::UnknownEncoding, {*encoding});
    }
    options.dateOrder = dateOrder.value_or(options.dateOrder);
    options.encoding = encoding.value_or(options.encoding);
    options.ocr = ocr.value_or(options.ocr);
    options.sheetRows = sheetRows.value_or(options.sheetRows);
    for (std::size_t role = 0; role < columns.size(); ++role) {
        options.columns.at(role) = columns.at(role).value_or(options.columns.at(role));
    }
    if (skip || hidden) {
        const std::vector<std::string> usual = ReadOptions().skip;
        const auto own = std::ranges::stable_partition(
            options.skip, [&](const std::string& one) { return std::ranges::contains(usual, one); });
        std::vector<std::string> patterns(options.skip.begin(), own.begin());
        if (hidden) {
            patterns = *hidden ? std::vector<std::string>() : usual;
        }
        patterns.append_range(skip.value_or(std::vector(own.begin(), own.end())));
        options.skip = std::move(patterns);
    }
    return options;
}

ImportReport importPaths(const Engine& engine, const std::filesystem::path& archive, const ImportRequest& request,
                         const JobControl& control) {
    Database database(archive, Database::IfMissing::Create);
    return run(engine, database, request, control);
}

ImportReport rescan(const Engine& engine, const std::filesystem::path& archive, const RescanRequest& request,
                    const JobControl& control) {
    Database database(archive, Database::IfMissing::Fail);
    return run(engine, database, request, control);
}

} // namespace perigist
