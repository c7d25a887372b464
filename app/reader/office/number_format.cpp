#include "office/number_format.h"

#include "core/strings.h"
#include "dates/date.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <format>

namespace perigist::reader::office {
namespace {

/// Spreadsheets show no more, which hides the errors of binary fractions.
constexpr int significantDigits = 15;
constexpr double largestExact = 1e15;
constexpr std::int64_t secondsPerDay = 86'400;
/// 9999-12-31 in the 1900 system.
constexpr double lastSerialDay = 2'958'465;

struct BuiltIn {
    std::size_t firstId;
    std::size_t lastId;
    std::string_view code; ///< One that shows the same here.
};

/// From ECMA-376, part 1, 18.8.30. Those from 27 to 36 and from 50 on are East Asian.
constexpr std::array<BuiltIn, 23> builtIns{{
    {1, 1, "0"},      {2, 2, "0.00"},    {3, 3, "0"},      {4, 4, "0.00"},   {5, 6, "0"},   {7, 8, "0.00"},
    {9, 9, "0%"},     {10, 10, "0.00%"}, {14, 17, "d"},    {18, 18, "h"},    {19, 19, "s"}, {20, 20, "h"},
    {21, 21, "s"},    {22, 22, "d"},     {27, 31, "d"},    {32, 33, "h"},    {34, 36, "d"}, {37, 38, "0"},
    {39, 40, "0.00"}, {41, 42, "0"},     {43, 44, "0.00"}, {45, 47, "[h]s"}, {50, 58, "d"},
}};

/// The section for positive numbers, in lower case, without literal text, colours and locales. "[h]" becomes "[h".
std::string symbolsOf(std::string_view code) {
    const std::string lower = toAsciiLower(code);
    std::string symbols;
    for (std::size_t at = 0; at < lower.size() && lower[at] != ';'; ++at) {
        const char symbol = lower[at];
        if (symbol == '"' || symbol == '[') {
            const std::size_t end = std::min(lower.find(symbol == '[' ? ']' : '"', at + 1), lower.size());
            if (symbol == '[' && end > at + 1 && lower.find_first_not_of("hms", at + 1) == end) {
                symbols += "[h";
            }
            at = end;
        } else if (symbol == '\\' || symbol == '_' || symbol == '*') {
            ++at;
        } else {
            symbols += symbol;
        }
    }
    return symbols;
}

int countOf(std::string_view symbols, std::string_view wanted) {
    const auto count = std::ranges::count_if(symbols, [&](char symbol) { return wanted.contains(symbol); });
    return static_cast<int>(std::min<std::ptrdiff_t>(count, significantDigits));
}

std::string showGeneral(double value) {
    return std::format("{:.{}G}", value == 0 ? 0 : value, significantDigits);
}

std::string showDate(Day serial, DateSystem system) {
    // The 1900 system counts a 29 February 1900, which never was, as its day 60.
    constexpr Day falseLeapDay = 60;
    const Day start = system == DateSystem::From1904 ? Date::of(1904, 1, 1)->first
                                                     : Date::of(1899, 12, serial < falseLeapDay ? 31 : 30)->first;
    const Day day = std::min(start + serial, latestDay);
    return Date{day, day}.iso();
}

} // namespace

NumberFormat::NumberFormat(std::string_view code) {
    const std::string symbols = symbolsOf(code);
    const auto has = [&](std::string_view wanted) { return countOf(symbols, wanted) > 0; };
    if (has("dy") || (has("m") && !has("hs"))) { // Beside hours or seconds, "m" is minutes.
        kind_ = Kind::Date;
    } else if (has("hs")) {
        kind_ = has("[") ? Kind::Duration : Kind::TimeOfDay;
        showsSeconds_ = has("s");
    } else if (has("0#") && !has("e/")) { // Powers of ten and fractions are shown as general numbers.
        kind_ = has("%") ? Kind::Percentage : Kind::Decimal;
        const std::size_t point = std::min(symbols.find('.'), symbols.size());
        leastDigits_ = countOf(symbols.substr(0, point), "0");
        leastDecimals_ = countOf(symbols.substr(point), "0");
        mostDecimals_ = countOf(symbols.substr(point), "0#?");
    }
}

NumberFormat NumberFormat::builtIn(std::size_t id) {
    const auto* found =
        std::ranges::find_if(builtIns, [id](const BuiltIn& one) { return one.firstId <= id && id <= one.lastId; });
    return found == builtIns.end() ? NumberFormat() : NumberFormat(found->code);
}

std::string NumberFormat::show(double value, DateSystem system) const {
    if (kind_ == Kind::Decimal) {
        return showDecimal(value);
    }
    if (kind_ == Kind::Percentage) {
        return showDecimal(value * 100) + '%';
    }
    if (kind_ == Kind::General || !(value >= 0 && value < lastSerialDay + 1)) {
        return showGeneral(value);
    }
    const std::int64_t seconds = std::llround(value * secondsPerDay);
    if (kind_ != Kind::Date) {
        return showTime(kind_ == Kind::Duration ? seconds : seconds % secondsPerDay);
    }
    // The 1900 system has no day 0: that is a formula that refers to an empty cell.
    const auto serial = static_cast<Day>(seconds / secondsPerDay);
    return serial == 0 && system == DateSystem::From1900 ? showGeneral(value) : showDate(serial, system);
}

std::string NumberFormat::showDecimal(double value) const {
    const double scale = std::pow(10, mostDecimals_);
    if (!(std::abs(value) * scale < largestExact)) {
        return showGeneral(value);
    }
    // A half is rounded away from zero, also where it is stored as a little less, as that of 1.005 is.
    const double rounded = std::round(std::abs(value) * scale * (1 + 0.4 / largestExact)) / scale;
    const int width = leastDigits_ + (mostDecimals_ > 0 ? mostDecimals_ + 1 : 0);
    std::string shown = std::format("{:0{}.{}f}", rounded, std::max(width, 1), mostDecimals_);
    for (int decimals = mostDecimals_; decimals > leastDecimals_ && shown.ends_with('0'); --decimals) {
        shown.pop_back();
    }
    if (shown.ends_with('.')) {
        shown.pop_back();
    }
    return value < 0 && rounded > 0 ? '-' + shown : shown;
}

std::string NumberFormat::showTime(std::int64_t seconds) const {
    const std::string shown = std::format("{:02}:{:02}", seconds / 3600, seconds / 60 % 60);
    return showsSeconds_ ? std::format("{}:{:02}", shown, seconds % 60) : shown;
}

} // namespace perigist::reader::office
