#include "formats/piece_stream.h"

#include "core/strings.h"
#include "formats/chunked_file.h"
#include "formats/csv.h"
#include "formats/dating.h"
#include "formats/json_record.h"
#include "formats/light_formats.h"
#include "formats/mbox.h"
#include "formats/table_rows.h"
#include "platform/platform.h"
#include "text/decoding.h"

#include <algorithm>
#include <utility>

namespace perigist {
namespace {

using Readings = std::vector<Reading>;
using Cutter = std::function<Piece()>;

Cutter onePiece(const InputFile& file, std::uint64_t bytes, std::function<void(Readings&)> read) {
    return [piece = Piece{&file, bytes, std::move(read)}]() mutable { return std::move(piece); };
}

std::size_t nextLineStart(std::string_view bytes, std::size_t from) {
    const std::size_t end = bytes.find('\n', from);
    return end == std::string_view::npos ? end : end + 1;
}

Cutter cutLines(const InputFile& file, std::shared_ptr<ChunkedFile> chunks) {
    if (startsAsExport(chunks->start())) {
        throw Error(Fault::IsExport);
    }
    return [&file, chunks = std::move(chunks), line = std::size_t{1}]() mutable {
        std::string lines = chunks->next(nextLineStart);
        const std::size_t bytes = lines.size();
        const std::size_t first = std::exchange(line, line + static_cast<std::size_t>(std::ranges::count(lines, '\n')));
        auto read = [&file, first, lines = std::move(lines)](Readings& readings) {
            readings = readJsonLines(lines, first, *file.options);
        };
        return Piece{&file, bytes, std::move(read), chunks->atEnd()};
    };
}

/// Returns what made the reader fail, if anything did, and has then added nothing.
std::optional<Problem> tryReading(ReaderPool& readers, const ReaderRequest& request, Readings& readings) {
    const std::size_t had = readings.size();
    try {
        readers.read(request, readings);
        return std::nullopt;
    } catch (const Error& error) {
        if (error.fault() != Fault::ReaderCrashed && error.fault() != Fault::ReaderTimedOut) {
            throw;
        }
        readings.resize(had);
        return error.problem();
    }
}

/// If the reader fails, the mails are sent again one by one, so that the one at fault takes no others with it.
void readMails(ReaderPool& readers, const ReaderRequest& request, Readings& readings) {
    if (!tryReading(readers, request, readings)) {
        return;
    }
    ReaderRequest one = request;
    for (std::size_t begin = 0, end = 0; end != std::string::npos; begin = end, ++one.firstNumber) {
        end = nextMailStart(request.bytes, begin);
        one.bytes = request.bytes.substr(begin, end - begin);
        if (std::optional<Problem> problem = tryReading(readers, one, readings)) {
            readings.push_back({.part = '#' + std::to_string(one.firstNumber), .refusal = std::move(problem)});
        }
    }
}

Cutter cutMails(const InputFile& file, ReaderPool& readers) {
    return [&file, &readers, chunks = std::make_shared<ChunkedFile>(file.path), number = std::size_t{1}]() mutable {
        ReaderRequest request{Format::Mbox, file.path, chunks->next(nextMailStart), number, *file.options};
        for (std::size_t at = 0; at != std::string::npos; at = nextMailStart(request.bytes, at)) {
            ++number;
        }
        const std::size_t bytes = request.bytes.size();
        auto read = [&readers, request = std::move(request)](Readings& readings) {
            readMails(readers, request, readings);
        };
        return Piece{&file, bytes, std::move(read), chunks->atEnd()};
    };
}

/// The whole table is held, as its columns and the order of its dates are decided from all of it.
Cutter cutRows(const InputFile& file) {
    const ReadOptions& options = *file.options;
    const auto table = std::make_shared<const Table>(
        parseCsv(decodeText(File(file.path).readAll(file.size, {}, largestFile), options.encoding)));
    const std::optional<TablePlan> found = planTable(*table, options);
    if (!found) {
        return onePiece(file, file.size, [table](Readings& readings) { readings.push_back(readWholeTable(*table)); });
    }
    const auto plan = std::make_shared<const TablePlan>(*found);
    const std::size_t bytesPerRow = (file.size / table->rows()) + 1;
    return [&file, table, plan, bytesPerRow, row = plan->firstRow, number = std::size_t{1}]() mutable {
        const std::size_t begin = row;
        const std::size_t first = number;
        for (const std::size_t end = std::min(row + (pieceBytes / bytesPerRow) + 1, table->rows()); row < end; ++row) {
            number += isRecordRow(*table, *plan, row) ? 1 : 0;
        }
        const auto read = [table, plan, begin, end = row, first](Readings& readings) {
            readings = readRows(*table, *plan, begin, end, first);
            if (first == 1 && !readings.empty()) {
                readings[0].warnings.push_back(plan->description());
            }
        };
        return Piece{&file, (row - begin) * bytesPerRow, read, row == table->rows()};
    };
}

Cutter cutStandardInput(const InputFile& file) {
    auto chunks = std::make_shared<ChunkedFile>(file.path);
    if (trimmed(chunks->start()).starts_with("{\"")) {
        return cutLines(file, std::move(chunks));
    }
    std::string bytes = chunks->next([](std::string_view, std::size_t) { return std::string_view::npos; });
    const std::size_t size = bytes.size();
    return onePiece(file, size, [&file, bytes = std::move(bytes)](Readings& readings) mutable {
        readings.push_back(readText(std::move(bytes), *file.options));
        readings.back().identity = Identity::Content;
    });
}

void addDates(Reading& reading, const InputFile& file, const std::vector<FoundDate>& pathDates) {
    std::vector<FoundDate>& dates = reading.document.dates;
    const bool isMail = std::ranges::contains(dates, DateOrigin::MailHeader, &FoundDate::origin);
    dates.append_range(reading.part.empty() || reading.isRecord ? pathDates : asOfContainer(pathDates));
    if (reading.part.empty() && !isMail) {
        addPathDate(reading, pathDates);
    }
    if (!reading.isRecord && file.path != standardInput) {
        const Day modified = std::clamp(platform::localDay(file.modified), earliestDay, latestDay);
        dates.push_back({{modified, modified}, DateOrigin::Modified});
    }
    settleDates(reading, file.options->dateOrder);
}

} // namespace

std::optional<Piece> PieceStream::next() {
    if (files_.empty()) {
        return std::nullopt;
    }
    const InputFile& file = files_.front();
    Piece piece;
    try {
        if (!cutter_) {
            cutter_ = open(file);
        }
        piece = cutter_();
    } catch (const Error& error) {
        piece = {&file, 0,
                 [problem = error.problem()](Readings& readings) { readings.push_back({.refusal = problem}); }};
    }
    if (piece.endsFile) {
        cutter_ = nullptr;
        files_ = files_.subspan(1);
    }
    return piece;
}

PieceStream::Cutter PieceStream::open(const InputFile& file) const {
    if (file.refusal) {
        throw Error(file.refusal->fault, file.refusal->facts);
    }
    if (file.path == standardInput) {
        return cutStandardInput(file);
    }
    const Format format = formatOf(file.path);
    if (file.size == 0) {
        throw Error(Fault::EmptyFile);
    }
    switch (format) {
    case Format::Text:
        return onePiece(file, file.size, [&file](Readings& readings) {
            readings.push_back(readText(File(file.path).readAll(file.size), *file.options));
        });
    case Format::JsonLines:
        return cutLines(file, std::make_shared<ChunkedFile>(file.path));
    case Format::Csv:
        return cutRows(file);
    case Format::Mbox:
        return cutMails(file, *readers_);
    default:
        checkSize(file.size, largestFile);
        return onePiece(file, file.size, [&file, format, readers = readers_](Readings& readings) {
            readers->read({.format = format, .path = file.path, .options = *file.options}, readings);
        });
    }
}

std::vector<Reading> readPiece(const Piece& piece, Dating dating) {
    Readings readings;
    try {
        piece.read(readings);
    } catch (const Error& error) {
        if (error.fault() == Fault::Cancelled) {
            throw;
        }
        readings.push_back({.refusal = error.problem()});
    }
    const std::vector<FoundDate> pathDates =
        dating == Dating::Wanted ? datesOfPath(piece.file->fromRootFolder()) : std::vector<FoundDate>();
    for (Reading& reading : readings) {
        if (reading.id.empty()) {
            reading.id = toValidUtf8(piece.file->path) + reading.part;
        }
        if (!reading.refusal && dating == Dating::Wanted) {
            addDates(reading, *piece.file, pathDates);
        }
    }
    return readings;
}

} // namespace perigist
