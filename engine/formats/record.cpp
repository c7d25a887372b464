#include "formats/record.h"

#include "dates/written_date.h"
#include "formats/plain_text.h"
#include "text/unicode.h"

#include <algorithm>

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

void addRecordDate(Reading& reading, std::string_view value, DateOrder order) {
    if (const std::optional<WrittenDate> written = readDate(value)) {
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
