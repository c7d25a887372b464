#include "formats/json_record.h"

#include "core/class_name.h"
#include "core/strings.h"
#include "formats/record.h"
#include "text/unicode.h"

#include <simdjson.h>

#include <algorithm>

namespace perigist {
namespace {

using simdjson::dom::element;

/// A string as it is; anything else as its JSON, so that 4711 and "4711" are the same id.
std::string textOf(element value) {
    if (value.is_null()) {
        return {};
    }
    return value.is_string() ? toNfc(std::string(value.get_string().value())) : simdjson::minify(value);
}

/// The items of an array, or the one value.
std::vector<std::string> textsOf(element value) {
    std::vector<std::string> texts;
    if (value.is_array()) {
        for (const element item : simdjson::dom::array(value)) {
            texts.emplace_back(trimmed(textOf(item)));
        }
    } else {
        texts.emplace_back(trimmed(textOf(value)));
    }
    std::erase(texts, "");
    return texts;
}

/// Returns whether the record has a text field.
bool readFields(simdjson::dom::object record, const std::string& lineNumber, DateOrder order, Reading& reading) {
    Document& document = reading.document;
    bool hasText = false;
    for (const auto [key, value] : record) {
        const std::string name = toAsciiLower(trimmed(key));
        if (name != "labels") { // A sum, as the order of fields does not matter.
            reading.asWritten += hashBytes(textOf(value), hashBytes(name));
        }
        const bool single = name == "text" || name == "title" || name == "id";
        if (single && (value.is_array() || (value.is_object() && name != "id"))) {
            reading.refusal = Problem{Fault::WrongFieldType, {lineNumber, std::string(key)}};
        } else if (name == "text") {
            hasText = true;
            document.text = textOf(value);
            std::ranges::replace(document.text, '\0', ' ');
        } else if (name == "title") {
            document.title = collapseSpace(textOf(value));
        } else if (name == "id") {
            reading.id = trimmed(textOf(value));
        } else if (name == "date") {
            addRecordDate(reading, textOf(value), order);
        } else if (name == "labels") {
            std::ranges::transform(textsOf(value), std::back_inserter(document.labels), tidyClassName);
        } else {
            for (std::string& text : textsOf(value)) {
                document.fields.push_back({toNfc(std::string(trimmed(key))), std::move(text)});
            }
        }
    }
    return hasText;
}

} // namespace

bool startsAsExport(std::string_view bytes) {
    return bytes.starts_with(std::string("{\"") + exportMark + '"');
}

Reading readJsonRecord(std::string_view line, std::size_t lineNumber, DateOrder order) {
    thread_local simdjson::dom::parser parser;
    const std::string number = std::to_string(lineNumber);
    Reading reading;
    element record;
    if (const simdjson::error_code error = parser.parse(line.data(), line.size()).get(record)) {
        const bool plainSyntax = error == simdjson::TAPE_ERROR || error == simdjson::INCOMPLETE_ARRAY_OR_OBJECT;
        reading.refusal = Problem{Fault::BrokenJson,
                                  {number, plainSyntax ? "a bracket, comma, colon or quotation mark is missing or "
                                                         "out of place"
                                                       : simdjson::error_message(error)}};
    } else if ((!record.is_object() || !readFields(record, number, order, reading)) && !reading.refusal &&
               reading.document.title.empty()) {
        reading.refusal = Problem{Fault::NotARecord, {number}};
    }
    finishRecord(reading, lineNumber);
    return reading;
}

} // namespace perigist
