#include "formats/dating.h"

#include "dates/datelines.h"
#include "text/decoding.h"
#include "text/unicode.h"

#include <algorithm>

namespace perigist {
namespace {

void append(std::vector<FoundDate>& dates, std::vector<WrittenDate> written, DateOrigin origin) {
    if (origin != DateOrigin::Dateline) {
        std::ranges::stable_partition(written, [](const WrittenDate& one) { return one.date.isDay(); });
    }
    for (const WrittenDate& one : written) {
        std::ranges::copy(one.readings(origin, DateOrder::Unknown), std::back_inserter(dates));
    }
}

/// The innermost folders first. "2024/03/15", "2024/March" and "2024" count, as well as a date within one name.
std::vector<WrittenDate> datesOfFolders(std::string_view folders) {
    std::vector<WrittenDate> written = findDates(folders);
    std::ranges::reverse(written);
    const std::vector<std::string_view> names = split(folders, '/');
    for (auto name = names.rbegin(); name != names.rend() && written.empty(); ++name) {
        const bool recent = name->starts_with("19") || name->starts_with("20");
        if (const std::optional<Date> year = Date::fromIso(*name); year && recent) {
            written.push_back({*year});
        }
    }
    return written;
}

/// The readings come in pairs, with the day first.
void keepReadings(std::vector<FoundDate>& dates, DateOrder order) {
    std::vector<FoundDate> kept;
    for (std::size_t index = 0; index < dates.size(); ++index) {
        const bool pair = dates[index].ambiguous && index + 1 < dates.size();
        kept.push_back({dates[index + (pair && order == DateOrder::MonthFirst ? 1 : 0)].date, dates[index].origin});
        index += pair ? 1 : 0;
    }
    dates = std::move(kept);
}

} // namespace

std::vector<FoundDate> datesOfPath(std::string_view path) {
    const std::string valid = toValidUtf8(path);
    const std::size_t name = valid.rfind('/') + 1;
    std::vector<FoundDate> dates;
    append(dates, findDates(std::string_view(valid).substr(name)), DateOrigin::FileName);
    append(dates, datesOfFolders(std::string_view(valid).substr(0, name)), DateOrigin::FolderName);
    return dates;
}

std::vector<FoundDate> asOfContainer(std::vector<FoundDate> pathDates) {
    for (FoundDate& found : pathDates) {
        found.origin = DateOrigin::FolderName;
    }
    return pathDates;
}

void addPathDate(Reading& reading, std::span<const FoundDate> pathDates) {
    if (!pathDates.empty()) {
        reading.fingerprint =
            chainHash(chainHash(reading.fingerprint, pathDates[0].date.first), pathDates[0].date.last);
    }
}

void settleDates(Reading& reading, DateOrder order) {
    Document& document = reading.document;
    std::vector<FoundDate>& dates = document.dates;
    const bool byOption = order != DateOrder::Unknown;
    // A record with a date of its own needs no other, and most records have one.
    if (!std::ranges::contains(dates, DateOrigin::Record, &FoundDate::origin)) {
        const TextDates found = findTextDates(document.text, document.blocks);
        append(dates, found.datelines, DateOrigin::Dateline);
        append(dates, found.mentions, DateOrigin::Mention);
        order = byOption ? order : found.order;
    }
    const auto matters = [](const FoundDate& one) { return one.ambiguous && one.origin != DateOrigin::Mention; };
    if (byOption && std::ranges::any_of(dates, matters)) { // So that another setting updates the document.
        reading.fingerprint = chainHash(reading.fingerprint, static_cast<Hash>(order));
    }
    if (order != DateOrder::Unknown) {
        keepReadings(dates, order);
    }
    std::ranges::stable_sort(dates, {}, &FoundDate::origin);
    std::vector<FoundDate> distinct;
    for (const FoundDate& one : dates) {
        const auto repeats = [&](const FoundDate& other) {
            return other.date == one.date && (other.origin == one.origin || one.origin == DateOrigin::Mention);
        };
        if (one.ambiguous || std::ranges::none_of(distinct, repeats)) {
            distinct.push_back(one);
        }
    }
    dates = std::move(distinct);
    if (const std::optional<FoundDate> chosen = document.chosenDate(); chosen && chosen->ambiguous) {
        reading.warnings.push_back({Fault::AmbiguousDate, {dates.at(0).date.iso(), dates.at(1).date.iso()}});
    }
}

} // namespace perigist
