#include "dates/written_date.h"

#include "core/strings.h"
#include "text/unicode.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <span>

namespace perigist {
namespace {

/// Outside these years, four digits in a name or a text are some other number.
constexpr int earliestLikelyYear = 1600;
constexpr int latestLikelyYear = 2099;
/// Eight digits without separators are often a serial number, so their year must be recent.
constexpr int earliestCompactYear = 1950;
/// As in POSIX: 69 is 1969 and 68 is 2068.
constexpr int centuryPivot = 69;

int monthNamed(std::string_view word) {
    static const std::map<std::string_view, int, std::less<>> months = [] {
        constexpr std::array<std::string_view, 12> names{
            "january jan janvier janv januar janner enero ene gennaio gen",
            "february feb fevrier fevr fev februar febrero febbraio",
            "march mar mars marz maerz mrz marzo",
            "april apr avril avr abril abr aprile",
            "may mai mayo maggio mag",
            "june jun juin juni junio giugno giu",
            "july jul juillet juil juli julio luglio lug",
            "august aug aout agosto ago",
            "september sep sept septembre septiembre setiembre settembre set",
            "october oct octobre oktober okt octubre ottobre ott",
            "november nov novembre noviembre",
            "december dec decembre dezember dez diciembre dic dicembre"};
        std::map<std::string_view, int, std::less<>> byName;
        for (int month = 1; const std::string_view spellings : names) {
            for (const std::string_view name : split(spellings, ' ')) {
                byName.emplace(name, month);
            }
            ++month;
        }
        return byName;
    }();
    const auto found = months.find(word);
    return found == months.end() ? 0 : found->second;
}

/// Words inside a date that add nothing: "3rd of May", "1er mai", "3 de mayo de 2020".
bool isFiller(std::string_view word) {
    constexpr std::array<std::string_view, 9> fillers{"st", "nd", "rd", "th", "er", "o", "of", "de", "del"};
    return std::ranges::contains(fillers, word);
}

/// A run of digits or of letters.
struct Token {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string_view separator; ///< Between it and the token before.
    int number = 0;
    std::size_t digits = 0;
    int month = 0;
    bool isWordToo = false; ///< As in "data set 2019", so that it takes a day to make it a month.

    [[nodiscard]] bool isSmall() const { return (digits == 1 || digits == 2) && number > 0; }
    [[nodiscard]] bool isYear() const {
        return digits == 4 && number >= earliestLikelyYear && number <= latestLikelyYear;
    }
    [[nodiscard]] int shortYear() const { return number + (number < centuryPivot ? 2000 : 1900); }
};

std::vector<Token> tokenize(std::string_view text) {
    const auto isLetter = [](char32_t c) {
        return c < 0x80 ? isAsciiLetter(static_cast<char>(c)) : c >= U'º' && c < U'\u0370';
    };
    std::vector<Token> tokens;
    for (std::size_t at = 0, previousEnd = 0; at < text.size();) {
        Token token{.begin = at, .separator = text.substr(previousEnd, at - previousEnd)};
        if (isAsciiDigit(text[at])) {
            at = std::min(text.find_first_not_of("0123456789", at), text.size());
            token.digits = at - token.begin;
            std::from_chars(&text[token.begin], &text[token.begin] + token.digits, token.number);
        } else if (isLetter(readCharacter(text, at))) {
            for (std::size_t next = at; next < text.size() && isLetter(readCharacter(text, next));) {
                at = next;
            }
            const std::string word = stripAccents(foldWord(text.substr(token.begin, at - token.begin)));
            token.month = monthNamed(word);
            token.isWordToo = token.month != 0 && isListed(word, " set gen mag ago ");
            if (isFiller(word)) {
                previousEnd = at;
                continue;
            }
        } else {
            continue;
        }
        token.end = previousEnd = at;
        tokens.push_back(token);
    }
    return tokens;
}

bool isTight(const Token& token) {
    return token.separator.size() == 1 && std::string_view("-/._").find(token.separator[0]) != std::string_view::npos;
}

bool isClose(const Token& token) {
    constexpr std::size_t longestSeparator = 4;
    return token.separator.size() <= longestSeparator &&
           token.separator.find_first_not_of("-/._, \u00A0\u202F\u2009°") == std::string_view::npos;
}

struct Reading {
    std::optional<Date> date;
    std::size_t tokens = 0;
    std::optional<Date> monthFirst;
    DateOrder proves = DateOrder::Unknown;
};

/// 25/12/2020, 12/25/20 or 25. 12. 2020.
Reading readYearLast(const Token& a, const Token& b, int year) {
    const std::optional<Date> dayFirst = Date::of(year, b.number, a.number);
    const std::optional<Date> monthFirst = Date::of(year, a.number, b.number);
    const bool dotted = b.separator.starts_with('.'); // No locale puts the month first between full stops.
    if (dayFirst && monthFirst && dayFirst != monthFirst && !dotted) {
        return {dayFirst, 3, monthFirst};
    }
    if (dayFirst.has_value() == monthFirst.has_value()) {
        return {dayFirst, 3};
    }
    return {dayFirst ? dayFirst : monthFirst, 3, std::nullopt, dayFirst ? DateOrder::DayFirst : DateOrder::MonthFirst};
}

Reading readThree(const Token& a, const Token& b, const Token& c, bool wholeValue) {
    const bool sameSeparator = b.separator == c.separator && !b.separator.empty() && isClose(b);
    const bool chinese = b.separator == "年" && c.separator == "月";
    const bool year = a.isYear() || (wholeValue && a.digits == 4);
    if (year && b.isSmall() && c.isSmall() && (sameSeparator || chinese)) {
        return {Date::of(a.number, b.number, c.number), 3};
    }
    if (!isClose(b) || !isClose(c)) {
        return {};
    }
    const bool shortYear =
        c.digits == 2 && sameSeparator &&
        (wholeValue || (isTight(c) && (b.month != 0 || (a.digits == 2 && b.digits == 2 &&
                                                        (c.separator == "." || c.separator == "/")))));
    if (a.isSmall() && (c.isYear() || shortYear)) {
        const int fullYear = shortYear ? c.shortYear() : c.number;
        if (b.month != 0) {
            return {Date::of(fullYear, b.month, a.number), 3};
        }
        if (b.isSmall() && sameSeparator && (isTight(b) || b.separator == ". ")) {
            return readYearLast(a, b, fullYear);
        }
    }
    if (a.month != 0 && b.isSmall() && c.isYear()) {
        return {Date::of(c.number, a.month, b.number), 3};
    }
    if (a.isYear() && b.month != 0 && c.isSmall()) {
        return {Date::of(a.number, b.month, c.number), 3};
    }
    return {};
}

Reading readMonth(const Token& a, const Token& b, bool wholeValue) {
    const auto isMonth = [&](const Token& token) { return token.month != 0 && (wholeValue || !token.isWordToo); };
    if (isClose(b) && ((isMonth(a) && b.isYear()) || (a.isYear() && isMonth(b)))) {
        return {Date::of(std::max(a.number, b.number), std::max(a.month, b.month)), 2};
    }
    // "2011-12" in a name may be two years, so a month that follows on from its year's last digits is not taken.
    const bool twoYears = !wholeValue && (a.number + 1) % 100 == b.number;
    if (a.isYear() && b.isSmall() && (isTight(b) || b.separator == "年") && (b.digits == 2 || wholeValue) &&
        !twoYears) {
        return {Date::of(a.number, b.number), 2};
    }
    if (wholeValue && a.isSmall() && b.isYear() && isTight(b)) {
        return {Date::of(b.number, a.number), 2};
    }
    return {};
}

/// 20240131, perhaps with the time behind it.
Reading readCompact(std::string_view text, const Token& token) {
    constexpr std::array<std::size_t, 3> lengths{8, 12, 14};
    const bool inCode = token.end < text.size() && isAsciiLetter(text[token.end]) && text[token.end] != 'T';
    if (inCode || !std::ranges::contains(lengths, token.digits)) {
        return {};
    }
    int number = 0;
    std::from_chars(&text[token.begin], &text[token.begin] + 8, number);
    const int year = number / 10'000;
    const bool likely = year >= earliestCompactYear && year <= latestLikelyYear && number % 100 != 0;
    return {likely ? Date::of(year, number / 100 % 100, number % 100) : std::nullopt, 1};
}

std::vector<WrittenDate> readAll(std::string_view text, std::span<const Token> tokens, bool wholeValue) {
    std::vector<WrittenDate> dates;
    while (!tokens.empty()) {
        // A reading that names no real day, such as 2021-02-30, still takes its tokens: it is not a month instead.
        Reading reading = tokens.size() >= 3 ? readThree(tokens[0], tokens[1], tokens[2], wholeValue) : Reading();
        if (reading.tokens == 0 && tokens.size() >= 2) {
            reading = readMonth(tokens[0], tokens[1], wholeValue);
        }
        if (reading.tokens == 0) {
            reading = readCompact(text, tokens[0]);
        }
        if (reading.date) {
            dates.push_back(
                {*reading.date, reading.monthFirst, tokens[0].begin, tokens[reading.tokens - 1].end, reading.proves});
        }
        tokens = tokens.subspan(std::max<std::size_t>(reading.tokens, 1));
    }
    return dates;
}

} // namespace

std::vector<FoundDate> WrittenDate::readings(DateOrigin origin, DateOrder order) const {
    if (monthFirst && order == DateOrder::Unknown) {
        return {{date, origin, true}, {*monthFirst, origin, true}};
    }
    return {{monthFirst && order == DateOrder::MonthFirst ? *monthFirst : date, origin}};
}

std::vector<WrittenDate> findDates(std::string_view text) {
    return readAll(text, tokenize(text), false);
}

std::optional<WrittenDate> readDate(std::string_view value) {
    constexpr std::size_t longestValue = 100;
    value = trimmed(value);
    if (value.size() > longestValue) {
        return std::nullopt;
    }
    if (const std::optional<Date> date = Date::fromIso(value)) {
        return WrittenDate{*date, std::nullopt, 0, value.size()};
    }
    std::vector<Token> tokens = tokenize(value);
    // In "Sat Sep 04 10:15:00 +0000 2021" the year comes after the time.
    const auto month = std::ranges::find_if(tokens, [](const Token& token) { return token.month != 0; });
    if (tokens.end() - month > 4 && month[3].separator == ":" && tokens.back().isYear() && month[1].isSmall()) {
        tokens.erase(month + 2, tokens.end() - 1);
    }
    const std::vector<WrittenDate> dates = readAll(value, tokens, true);
    if (dates.empty()) {
        return std::nullopt;
    }
    // Figures before a date, or after a month, mean that only a part of something else was understood.
    const WrittenDate& first = dates.front();
    const bool strayFigures = std::ranges::any_of(value.substr(0, first.begin), isAsciiDigit) ||
                              (!first.date.isDay() && std::ranges::any_of(value.substr(first.end), isAsciiDigit));
    return strayFigures ? std::nullopt : std::optional(first);
}

} // namespace perigist
