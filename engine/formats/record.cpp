#include "formats/record.h"

#include "dates/written_date.h"
#include "formats/plain_text.h"
#include "text/unicode.h"

#include <algorithm>
#include <charconv>

namespace perigist {
namespace {

template <typename T>
void sortUnique(std::vector<T>& items) {
    std::ranges::sort(items);
    items.erase(std::ranges::unique(items).begin(), items.end());
}

/// Of the values, so that the order of fields and their spelling in the file do not matter. Nor does the file's name,
/// which for an export changes from week to week.
Hash fingerprintOf(const Reading& reading) {
    const Document& document = reading.document;
    Hash hash = hashBytes(document.text, hashBytes(document.title, hashBytes(reading.id)));
    for (const Field& field : document.fields) {
        hash = hashBytes(field.value, hashBytes(field.name, hash));
    }
    for (const FoundDate& found : document.dates) {
        hash = chainHash(chainHash(hash, found.date.first), found.date.last);
    }
    return hash;
}

} // namespace

std::optional<Date> countedDate(std::string_view value) {
    constexpr std::int64_t serialOf1970 = 25'569;
    constexpr std::int64_t serialOf2100 = 73'051;
    constexpr std::int64_t secondsPerDay = 86'400;
    std::int64_t number = 0;
    const auto digits = std::from_chars(value.begin(), value.end(), number).ptr - value.begin();
    const std::string_view rest = value.substr(digits);
    if (!rest.empty() && (rest.find_first_of(".,") != 0 || !std::ranges::all_of(rest.substr(1), isAsciiDigit))) {
        return std::nullopt;
    }
    std::int64_t day = -1;
    if (digits == 5) {
        day = number - serialOf1970;
    } else if (digits == 9 || digits == 10 || digits == 13) {
        day = number / secondsPerDay / (digits == 13 ? 1000 : 1);
    }
    const auto found = static_cast<Day>(day);
    return day >= 0 && day < serialOf2100 - serialOf1970 ? std::optional(Date{found, found}) : std::nullopt;
}

void addRecordDate(Reading& reading, std::string_view value, DateOrder order) {
    if (const std::optional<Date> counted = countedDate(trimmed(value))) {
        reading.document.dates = {{*counted, DateOrigin::Record}};
    } else if (const std::optional<WrittenDate> written = readDate(value)) {
        reading.document.dates = written->readings(DateOrigin::Record, order);
    } else if (!trimmed(value).empty()) {
        constexpr std::size_t longestShown = 40;
        reading.warnings.push_back({Fault::UnreadableDate, {abridged(value, longestShown)}});
    }
}

void finishRecord(Reading& reading, std::size_t number) {
    Document& document = reading.document;
    if (withoutOuterSpace(document.text).empty()) {
        document.text = document.title; // A headline is worth keeping.
    }
    if (!reading.refusal && document.text.empty()) {
        reading.refusal = Problem{Fault::NoText};
    }
    // A program that took the ids for numbers writes 4711 as 4711.0.
    if (reading.id.ends_with(".0") && reading.id.find_first_not_of("0123456789") == reading.id.size() - 2) {
        reading.id.resize(reading.id.size() - 2);
    }
    std::erase(document.labels, "");
    sortUnique(document.labels);
    sortUnique(document.fields);
    reading.part = '#' + std::to_string(number);
    reading.isRecord = true;
    reading.identity = reading.id.empty() ? Identity::Content : Identity::RecordId;
    reading.fingerprint = fingerprintOf(reading);
    layOutPlainText(document);
}

} // namespace perigist
