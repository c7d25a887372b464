#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace perigist {

/// Days since 1 January 1970 in the Gregorian calendar. A day has no time zone.
using Day = std::int32_t;

inline constexpr Day earliestDay = -719'162; ///< 0001-01-01
inline constexpr Day latestDay = 2'932'896;  ///< 9999-12-31

/// A day, a month or a year: a date as precise as it is known.
struct Date {
    Day first = 0;
    Day last = 0;

    /// Nothing if there is no such date. A month or day of 0 means the whole year or month.
    [[nodiscard]] static std::optional<Date> of(int year, int month = 0, int day = 0);
    /// Reads exactly what iso() writes.
    [[nodiscard]] static std::optional<Date> fromIso(std::string_view text);
    [[nodiscard]] static Date monthOf(Day day);
    [[nodiscard]] static Date yearOf(Day day);

    [[nodiscard]] bool isDay() const { return first == last; }
    [[nodiscard]] bool isYear() const { return last - first > 31; }
    /// YYYY-MM-DD, YYYY-MM or YYYY.
    [[nodiscard]] std::string iso() const;

    auto operator<=>(const Date&) const = default;
};

/// Both ends are included.
struct Period {
    Day from = earliestDay;
    Day to = latestDay;

    /// Throws ReversedPeriod. A missing end is open; a month or year stands for all of it.
    [[nodiscard]] static Period between(const std::optional<Date>& from, const std::optional<Date>& to);

    [[nodiscard]] bool contains(Date date) const { return from <= date.first && date.last <= to; }
    /// With each open end at that of `span`, but not beyond its own other end.
    [[nodiscard]] Period closedBy(Period span) const;
    /// The period of the same length so many steps later, or earlier. Whole months move by months.
    [[nodiscard]] Period stepped(int steps) const;
    /// The same days so many months later, or earlier. The end of a month stays the end of a month.
    [[nodiscard]] Period monthsLater(int months) const;
    bool operator==(const Period&) const = default;
};

/// Where a date was found, most trusted first. Stored in archives by number.
enum class DateOrigin : std::uint8_t {
    Correction = 0,
    Record = 10,
    MailHeader = 11,
    FrontMatter = 12,
    PageMetadata = 13,
    Dateline = 20,
    FileName = 30,
    CarryingMail = 35, ///< The mail that the document is attached to.
    FolderName = 40,
    FileMetadata = 50, ///< Of a PDF or an Office file.
    Modified = 60,
    Mention = 70, ///< Offered to the user, but never chosen.
};

/// In English. Front ends translate this.
[[nodiscard]] const char* nameOf(DateOrigin origin);

struct FoundDate {
    Date date;
    DateOrigin origin{};
    bool ambiguous = false; ///< One of the two readings of a date such as 04/09/2021.

    bool operator==(const FoundDate&) const = default;
};

/// How to read 04/09/2021. Stored in archives by number.
enum class DateOrder : std::uint8_t { Unknown, DayFirst, MonthFirst };

[[nodiscard]] const char* nameOf(DateOrder order);

} // namespace perigist
