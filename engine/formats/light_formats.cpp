#include "formats/light_formats.h"

#include "core/strings.h"
#include "formats/json_record.h"
#include "formats/plain_text.h"
#include "formats/table_rows.h"
#include "text/decoding.h"

#include <algorithm>

namespace perigist {

namespace {

/// "From sender Mon Jun  1 10:00:00 2009"
bool isEnvelope(std::string_view line) {
    std::vector<std::string_view> words = split(trimmed(line), ' ');
    std::erase(words, "");
    constexpr std::size_t time = 5;
    return words.size() > time + 1 && words.size() <= time + 3 && std::ranges::count(words[time], ':') == 2 &&
           isAsciiDigit(words.back().back());
}

bool startsWithHeader(std::string_view text) {
    const auto* nameEnd = std::ranges::find_if_not(
        text, [](char c) { return isAsciiLetter(c) || isAsciiDigit(c) || c == '-' || c == '_'; });
    return nameEnd != text.begin() && nameEnd != text.end() && *nameEnd == ':';
}

} // namespace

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
    // Not every program escapes "From " in a body, so the line must have the usual form, or a header after it.
    for (std::size_t at = mbox.find("\nFrom ", from); at != std::string_view::npos; at = mbox.find("\nFrom ", at + 1)) {
        const std::size_t lineEnd = mbox.find('\n', at + 1);
        if (lineEnd == std::string_view::npos) {
            break;
        }
        if (isEnvelope(mbox.substr(at + 1, lineEnd - at - 1)) || startsWithHeader(mbox.substr(lineEnd + 1))) {
            return at + 1;
        }
    }
    return std::string_view::npos;
}

} // namespace perigist
