#include "workflows/pipeline.h"

#include "text/decoding.h"

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_pipeline.h>

#include <atomic>
#include <utility>

namespace perigist {
namespace {

/// Tasks are handed over in batches of about this size, as most documents take only microseconds.
constexpr std::uint64_t batchBytes = 96U << 10U;
/// Opening a file costs as much as this much text.
constexpr std::uint64_t bytesPerTask = 256;
/// Lets the other cores work on while the writer commits.
constexpr std::size_t batchesPerCore = 72;
constexpr std::uint64_t mostBytesUnderWay = 48U << 20U;

struct Batch {
    std::vector<Task> tasks;
    std::vector<InOrder> finishes;
    std::uint64_t bytes = 0;
};

std::vector<Notice> noticesOf(const FilePart& part) {
    std::vector<Notice> notices;
    for (const Reading& reading : part.readings) {
        for (const Problem& warning : reading.warnings) {
            if (warning.fault == Fault::ColumnsUsed) { // It is about the table, and comes with its first row.
                const std::string table =
                    toValidUtf8(part.file->path) + reading.part.substr(0, reading.part.rfind('#'));
                notices.push_back({table, warning, false});
            } else if (!reading.refusal) {
                notices.push_back({reading.id, warning, false});
            }
        }
        if (reading.refusal) {
            notices.push_back({reading.id, *reading.refusal});
        }
    }
    return notices;
}

} // namespace

void runPipeline(const std::function<std::optional<Task>()>& next, const JobControl& control) {
    std::atomic<std::uint64_t> underWay = 0;
    bool exhausted = false;
    // They are used in turn. The pipeline only passes pointers, as it does not free what it holds when a task throws.
    std::vector<Batch> batches(batchesPerCore * static_cast<std::size_t>(tbb::info::default_concurrency()));
    std::size_t gathered = 0;
    const auto gather = [&](tbb::flow_control& flow) {
        Batch& batch = batches[gathered++ % batches.size()];
        while (!exhausted && batch.bytes < batchBytes && underWay < mostBytesUnderWay) {
            control.throwIfStopped();
            if (std::optional<Task> task = next()) {
                batch.bytes += task->bytes + bytesPerTask;
                batch.tasks.push_back(std::move(*task));
            } else {
                exhausted = true;
            }
        }
        if (batch.tasks.empty()) {
            flow.stop();
        }
        underWay += batch.bytes;
        return &batch;
    };
    const auto work = [&](Batch* batch) {
        for (Task& task : batch->tasks) {
            control.throwIfStopped();
            batch->finishes.push_back(std::exchange(task.work, nullptr)());
        }
        return batch;
    };
    const auto finish = [&](Batch* batch) {
        for (const InOrder& inOrder : batch->finishes) {
            inOrder();
        }
        underWay -= std::exchange(*batch, {}).bytes;
    };
    // With too much under way the pipeline runs dry and starts again, so that no thread ever blocks in it.
    while (!exhausted) {
        tbb::parallel_pipeline(batches.size(),
                               tbb::make_filter<void, Batch*>(tbb::filter_mode::serial_in_order, gather) &
                                   tbb::make_filter<Batch*, Batch*>(tbb::filter_mode::parallel, work) &
                                   tbb::make_filter<Batch*, void>(tbb::filter_mode::serial_in_order, finish));
    }
}

void readInParallel(std::span<const InputFile> files, const ReaderSetup& reader, Stage stage, Dating dating,
                    const JobControl& control, const std::function<InOrder(FilePart)>& work) {
    double allBytes = 0;
    bool endKnown = true;
    for (const InputFile& file : files) {
        allBytes += static_cast<double>(file.size);
        endKnown = endKnown && file.path != standardInput;
    }
    Progress progress{.stage = stage, .share = endKnown ? 0.0 : -1.0};
    double bytesDone = 0;
    const auto advance = [&](std::size_t documents, std::uint64_t bytes) {
        progress.items += static_cast<std::int64_t>(documents);
        bytesDone += static_cast<double>(bytes);
        progress.share = endKnown ? std::min(bytesDone / std::max(allBytes, 1.0), 1.0) : -1;
        control.report(progress);
    };
    const auto read = [&](const Piece& piece) -> InOrder {
        const std::uint64_t bytes = piece.bytes;
        FilePart part{.file = piece.file, .endsFile = piece.endsFile};
        part.readings = readPiece(piece, dating);
        const std::size_t documents = part.readings.size();
        part.notices = noticesOf(part);
        std::vector<Notice> notices = part.notices;
        return [&, bytes, documents, notices = std::move(notices), finish = work(std::move(part))] {
            for (const Notice& notice : notices) {
                control.notify(notice);
            }
            finish();
            advance(documents, bytes);
        };
    };
    control.report(progress);
    ReaderPool readers(reader, control.stop);
    PieceStream stream(files, readers);
    runPipeline(
        [&]() -> std::optional<Task> {
            std::optional<Piece> piece = stream.next();
            if (!piece) {
                return std::nullopt;
            }
            const std::uint64_t bytes = piece->bytes;
            return Task{bytes, [&read, piece = std::move(*piece)]() { return read(piece); }};
        },
        control);
}

} // namespace perigist
