#include "dates/date.h"

#include "core/error.h"
#include "core/strings.h"

#include <algorithm>
#include <charconv>
#include <chrono>
#include <format>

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
    std::string full = std::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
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

Period Period::closedBy(Period span) const {
    return {from == earliestDay ? std::min(span.from, to) : from, to == latestDay ? std::max(span.to, from) : to};
}

Period Period::stepped(int steps) const {
    if (Date::monthOf(from).first == from && Date::monthOf(to).last == to) {
        const auto monthOf = [](Day day) { return calendarDate(day).year() / calendarDate(day).month(); };
        return monthsLater(steps * static_cast<int>((monthOf(to) - monthOf(from)).count() + 1));
    }
    const Day days = steps * (to + 1 - from);
    return {std::clamp(from + days, earliestDay, latestDay), std::clamp(to + days, earliestDay, latestDay)};
}

Period Period::monthsLater(int months) const {
    const auto moved = [&](Day day, bool toEnd) {
        const chrono::year_month_day date = calendarDate(day) + chrono::months(months);
        return std::clamp(dayNumber(toEnd || !date.ok() ? chrono::sys_days(date.year() / date.month() / chrono::last)
                                                        : chrono::sys_days(date)),
                          earliestDay, latestDay);
    };
    return {moved(from, false), moved(to, Date::monthOf(to).last == to)};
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
