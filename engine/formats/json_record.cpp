#include "formats/json_record.h"

#include "core/class_name.h"
#include "core/strings.h"
#include "dates/written_date.h"
#include "formats/plain_text.h"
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

void addDate(Reading& reading, const std::string& value) {
    if (trimmed(value).empty()) {
        return;
    }
    const std::optional<WrittenDate> written = readDate(value);
    if (!written) {
        reading.warnings.push_back({Fault::UnreadableDate, {abridged(value, 40)}});
    } else if (written->monthFirst) {
        reading.warnings.push_back({Fault::AmbiguousDate, {value, written->date.iso(), written->monthFirst->iso()}});
    } else {
        reading.document.dates.push_back({written->date, DateOrigin::Record});
    }
}

/// Returns whether the record has a text field.
bool readFields(simdjson::dom::object record, const std::string& lineNumber, Reading& reading) {
    Document& document = reading.document;
    bool hasText = false;
    for (const auto [key, value] : record) {
        const std::string name = toAsciiLower(trimmed(key));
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
            addDate(reading, textOf(value));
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

template <typename T>
void sortUnique(std::vector<T>& items) {
    std::ranges::sort(items);
    items.erase(std::ranges::unique(items).begin(), items.end());
}

/// Of the values and not of the line, so that the order of fields and the spacing do not matter.
Hash fingerprintOf(const Reading& reading) {
    const Document& document = reading.document;
    Hash hash = hashBytes(document.text, hashBytes(document.title, hashBytes(reading.id)));
    for (const Field& field : document.fields) {
        hash = hashBytes(field.value, hashBytes(field.name, hash));
    }
    return hash;
}

} // namespace

Reading readJsonRecord(std::string_view line, std::size_t lineNumber) {
    thread_local simdjson::dom::parser parser;
    const std::string number = std::to_string(lineNumber);
    Reading reading{.line = lineNumber};
    element record;
    if (const simdjson::error_code error = parser.parse(line.data(), line.size()).get(record)) {
        const bool plainSyntax = error == simdjson::TAPE_ERROR || error == simdjson::INCOMPLETE_ARRAY_OR_OBJECT;
        reading.refusal = Problem{Fault::BrokenJson,
                                  {number, plainSyntax ? "a bracket, comma, colon or quotation mark is missing or "
                                                         "out of place"
                                                       : simdjson::error_message(error)}};
        return reading;
    }
    const bool hasText = record.is_object() && readFields(record, number, reading);
    Document& document = reading.document;
    if (withoutOuterSpace(document.text).empty()) {
        document.text = document.title; // A headline is worth keeping.
    }
    if (!reading.refusal && document.text.empty()) {
        reading.refusal = hasText ? Problem{Fault::NoText} : Problem{Fault::NotARecord, {number}};
    }
    std::erase(document.labels, "");
    sortUnique(document.labels);
    sortUnique(document.fields);
    reading.identity = reading.id.empty() ? Identity::Content : Identity::RecordId;
    reading.fingerprint = fingerprintOf(reading);
    layOutPlainText(document);
    return reading;
}

} // namespace perigist
