#include "dates/date.h"

#include "core/error.h"
#include "core/strings.h"

#include <fmt/format.h>

#include <charconv>
#include <chrono>

namespace perigist {
namespace {

namespace chrono = std::chrono;

Day dayNumber(chrono::sys_days day) {
    return static_cast<Day>(day.time_since_epoch().count());
}

chrono::year_month_day calendarDate(Day day) {
    return chrono::sys_days(chrono::days(day));
}

} // namespace

std::optional<Date> Date::of(int year, int month, int day) {
    if (year < 1 || year > 9999 || month < 0 || month > 12 || day < 0 || day > 31 || (month == 0 && day != 0)) {
        return std::nullopt;
    }
    const chrono::year inYear(year);
    if (month == 0) {
        return yearOf(dayNumber(inYear / 1 / 1));
    }
    if (day == 0) {
        return monthOf(dayNumber(inYear / month / 1));
    }
    const chrono::year_month_day exact = inYear / month / day;
    return exact.ok() ? std::optional(Date{dayNumber(exact), dayNumber(exact)}) : std::nullopt;
}

std::optional<Date> Date::fromIso(std::string_view text) {
    std::vector<int> numbers;
    for (const std::string_view part : split(text, '-')) {
        std::from_chars(part.begin(), part.end(), numbers.emplace_back());
    }
    numbers.resize(3);
    const std::optional<Date> date = of(numbers[0], numbers[1], numbers[2]);
    return date && date->iso() == text ? date : std::nullopt;
}

Date Date::monthOf(Day day) {
    const chrono::year_month_day date = calendarDate(day);
    const chrono::year_month month = date.year() / date.month();
    return {dayNumber(month / 1), dayNumber(month / chrono::last)};
}

Date Date::yearOf(Day day) {
    const chrono::year year = calendarDate(day).year();
    return {dayNumber(year / 1 / 1), dayNumber(year / 12 / 31)};
}

std::string Date::iso() const {
    const chrono::year_month_day date = calendarDate(first);
    std::string full = fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                                   static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
    if (isDay()) {
        return full;
    }
    return full.substr(0, isYear() ? 4 : 7);
}

Period Period::between(const std::optional<Date>& from, const std::optional<Date>& to) {
    if (from && to && from->first > to->last) {
        throw Error(Fault::ReversedPeriod, {from->iso(), to->iso()});
    }
    return {from ? from->first : earliestDay, to ? to->last : latestDay};
}

const char* nameOf(DateOrigin origin) {
    switch (origin) {
    case DateOrigin::Correction:
        return "correction";
    case DateOrigin::Record:
        return "record";
    case DateOrigin::MailHeader:
        return "mail header";
    case DateOrigin::FrontMatter:
        return "front matter";
    case DateOrigin::PageMetadata:
        return "page metadata";
    case DateOrigin::Dateline:
        return "dateline";
    case DateOrigin::FileName:
        return "file name";
    case DateOrigin::CarryingMail:
        return "carrying mail";
    case DateOrigin::FolderName:
        return "folder name";
    case DateOrigin::FileMetadata:
        return "file metadata";
    case DateOrigin::Modified:
        return "modification time";
    case DateOrigin::Mention:
        return "mention";
    }
    return "unknown";
}

const char* nameOf(DateOrder order) {
    if (order == DateOrder::Unknown) {
        return "auto";
    }
    return order == DateOrder::DayFirst ? "day-first" : "month-first";
}

} // namespace perigist
