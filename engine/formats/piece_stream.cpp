#include "formats/piece_stream.h"

#include "core/strings.h"
#include "dates/written_date.h"
#include "formats/json_record.h"
#include "formats/plain_text.h"
#include "text/decoding.h"
#include "text/unicode.h"

#include <algorithm>
#include <utility>

namespace perigist {
namespace {

/// Small enough to share a short file among the cores, and large enough to make handing it over cheap.
constexpr std::size_t pieceBytes = 128U << 10U;

/// Lower case, with its dot. The end of "notes.2024" or "minutes.3 May" is not one.
std::string extensionOf(std::string_view name) {
    const std::size_t dot = name.rfind('.');
    const std::string_view ending = dot == std::string_view::npos ? std::string_view() : name.substr(dot);
    const bool isExtension = std::ranges::any_of(ending, isAsciiLetter) && ending.find(' ') == std::string_view::npos;
    return isExtension ? toAsciiLower(ending) : std::string();
}

bool isOneOf(std::string_view extension, std::initializer_list<std::string_view> extensions) {
    return std::ranges::count(extensions, extension) > 0;
}

void addNameDates(const InputFile& file, Reading& reading) {
    const std::string name = toValidUtf8(file.name());
    std::vector<WrittenDate> written = findDates(name);
    std::ranges::stable_partition(written, [](const WrittenDate& one) { return one.date.isDay(); });
    std::vector<FoundDate>& dates = reading.document.dates;
    for (const WrittenDate& one : written) {
        if (!one.monthFirst) {
            dates.push_back({one.date, DateOrigin::FileName});
        } else if (dates.empty()) {
            const std::string spelling = name.substr(one.begin, one.end - one.begin);
            reading.warnings.push_back({Fault::AmbiguousDate, {spelling, one.date.iso(), one.monthFirst->iso()}});
        }
    }
}

/// The same content under two dates is two documents. A record's own date is all that counts, as the name of an
/// export changes from week to week.
void addDateToFingerprint(Reading& reading) {
    if (const std::optional<Date> date = reading.document.date()) {
        reading.fingerprint = chainHash(chainHash(reading.fingerprint, date->first), date->last);
    }
}

Reading readTextFile(Piece& piece) {
    const InputFile& file = *piece.file;
    Reading reading{.id = toValidUtf8(file.path),
                    .identity = file.path == standardInput ? Identity::Content : Identity::Path};
    try {
        if (piece.kind == Piece::Kind::UnreadText) {
            piece.bytes = File(file.path).readAll(file.size);
        }
        if (piece.bytes.empty()) {
            throw Error(Fault::EmptyFile);
        }
        reading.fingerprint = hashBytes(piece.bytes);
        reading.document.text = decodeText(std::move(piece.bytes));
        layOutPlainText(reading.document);
        if (reading.document.blocks.empty()) {
            throw Error(Fault::NoText);
        }
        addNameDates(file, reading);
        addDateToFingerprint(reading);
    } catch (const Error& error) {
        reading.refusal = error.problem();
    }
    return reading;
}

std::vector<Reading> readRecords(const Piece& piece) {
    std::vector<Reading> readings;
    Reading named;
    addNameDates(*piece.file, named);
    for (std::size_t number = piece.firstLine; const std::string_view line : split(piece.bytes, '\n')) {
        if (!trimmed(line).empty()) {
            Reading& reading = readings.emplace_back(readJsonRecord(line, number));
            std::vector<FoundDate>& dates = reading.document.dates;
            addDateToFingerprint(reading);
            dates.insert(dates.end(), named.document.dates.begin(), named.document.dates.end());
            if (reading.id.empty()) {
                reading.id = toValidUtf8(piece.file->path) + '#' + std::to_string(number);
            }
        }
        ++number;
    }
    return readings;
}

} // namespace

std::uint64_t Piece::size() const {
    return kind == Kind::UnreadText ? file->size : bytes.size();
}

std::optional<Piece> PieceStream::next() {
    const InputFile* file = current_;
    if (file == nullptr) {
        if (files_.empty()) {
            return std::nullopt;
        }
        file = files_.data();
        files_ = files_.subspan(1);
    }
    try {
        return current_ == nullptr ? open(*file) : nextLines();
    } catch (const Error& error) {
        current_ = nullptr;
        return Piece{.file = file, .refusal = error.problem()};
    }
}

Piece PieceStream::open(const InputFile& file) {
    if (file.refusal) {
        return {.file = &file, .refusal = file.refusal};
    }
    const bool piped = file.path == standardInput;
    const std::string extension = extensionOf(file.name());
    if (!piped && isOneOf(extension, {"", ".txt", ".text", ".md", ".markdown", ".rst", ".log"})) {
        return {.file = &file, .kind = Piece::Kind::UnreadText};
    }
    if (!piped && !isOneOf(extension, {".jsonl", ".ndjson"})) {
        throw Error(Fault::UnsupportedFormat, {toValidUtf8(extension)});
    }
    buffer_.clear();
    stream_.emplace(file.path);
    const bool more = stream_->read(buffer_, pieceBytes);
    taken_ = buffer_.starts_with("\uFEFF") ? 3 : 0;
    if (piped && !trimmed(std::string_view(buffer_).substr(taken_)).starts_with("{\"")) {
        return {.file = &file, .kind = Piece::Kind::Text, .bytes = stream_->readAll(0, std::move(buffer_))};
    }
    if (buffer_.starts_with("\xFF\xFE") || buffer_.starts_with("\xFE\xFF")) { // UTF-16, as PowerShell writes.
        buffer_ = decodeText(stream_->readAll(0, std::move(buffer_)));
    }
    if (!more) {
        stream_.reset();
        if (trimmed(std::string_view(buffer_).substr(taken_)).empty()) {
            throw Error(Fault::EmptyFile);
        }
    }
    current_ = &file;
    line_ = 1;
    return nextLines();
}

Piece PieceStream::nextLines() {
    // The piece ends with the line that holds its last wanted byte.
    std::size_t end = buffer_.find('\n', taken_ + pieceBytes);
    while (end == std::string::npos && stream_) {
        buffer_.erase(0, std::exchange(taken_, 0));
        checkDocumentSize(buffer_.size());
        const std::size_t searched = std::max(buffer_.size(), pieceBytes);
        if (!stream_->read(buffer_, pieceBytes)) {
            stream_.reset();
        }
        end = buffer_.find('\n', searched);
    }
    Piece piece{.file = current_,
                .kind = Piece::Kind::Records,
                .bytes = buffer_.substr(taken_, end - std::min(end, taken_)),
                .firstLine = line_,
                .endsFile = end == std::string::npos};
    taken_ = end + 1;
    line_ += static_cast<std::size_t>(std::ranges::count(piece.bytes, '\n')) + 1;
    if (piece.endsFile) {
        current_ = nullptr;
    }
    return piece;
}

std::vector<Reading> readPiece(Piece piece) {
    if (piece.kind == Piece::Kind::Records) {
        return readRecords(piece);
    }
    std::vector<Reading> readings;
    readings.push_back(piece.kind == Piece::Kind::Refused
                           ? Reading{.id = toValidUtf8(piece.file->path), .refusal = std::move(piece.refusal)}
                           : readTextFile(piece));
    return readings;
}

} // namespace perigist
