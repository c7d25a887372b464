#include "formats/light_formats.h"

#include "core/strings.h"
#include "formats/json_record.h"
#include "formats/plain_text.h"
#include "formats/table_rows.h"
#include "text/decoding.h"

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
            const std::string converted =
                options.encoding.empty() || isValidUtf8(line) ? "" : convertToUtf8(line, options.encoding);
            readings.push_back(readJsonRecord(converted.empty() ? line : converted, number, options.dateOrder));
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

} // namespace perigist
