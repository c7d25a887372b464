#include "formats/light_formats.h"

#include "core/strings.h"
#include "formats/json_record.h"
#include "formats/plain_text.h"
#include "formats/table_rows.h"
#include "text/decoding.h"

#include <algorithm>

namespace perigist {

Reading readText(std::string bytes, const ReadOptions& options) {
    const bool needsEncoding = !options.encoding.empty() && !isValidUtf8(bytes); // Another one is another text.
    Reading reading{.fingerprint = hashBytes(bytes, needsEncoding ? hashBytes(options.encoding) : 0)};
    reading.document.text = decodeText(std::move(bytes), options.encoding);
    layOutPlainText(reading.document);
    if (reading.document.blocks.empty()) {
        throw Error(Fault::NoText);
    }
    return reading;
}

std::vector<Reading> readJsonLines(std::string_view lines, std::size_t firstLine, const ReadOptions& options) {
    std::vector<Reading> readings;
    for (std::size_t number = firstLine; const std::string_view line : split(lines, '\n')) {
        if (!trimmed(line).empty()) {
            readings.push_back(readJsonRecord(line, number, options.dateOrder));
        }
        ++number;
    }
    return readings;
}

Reading readWholeTable(const Table& table) {
    DocumentBuilder builder;
    addTable(table, builder);
    if (!builder.hasText()) {
        throw Error(Fault::NoText);
    }
    Reading reading{.document = std::move(builder).take()};
    reading.fingerprint = hashBytes(reading.document.text);
    return reading;
}

std::size_t nextMailStart(std::string_view mbox, std::size_t from) {
    // Not every program escapes "From " in a body, so a header line must follow.
    for (std::size_t at = mbox.find("\nFrom ", from); at != std::string_view::npos; at = mbox.find("\nFrom ", at + 1)) {
        const std::size_t lineEnd = mbox.find('\n', at + 1);
        const std::string_view next = lineEnd == std::string_view::npos ? std::string_view() : mbox.substr(lineEnd + 1);
        const auto* nameEnd = std::ranges::find_if_not(
            next, [](char c) { return isAsciiLetter(c) || isAsciiDigit(c) || c == '-' || c == '_'; });
        if (nameEnd != next.begin() && nameEnd != next.end() && *nameEnd == ':') {
            return at + 1;
        }
    }
    return std::string_view::npos;
}

} // namespace perigist
