#include "workflows/export_order.h"

#include "dates/written_date.h"
#include "text/decoding.h"
#include "text/unicode.h"

#include <cmath>
#include <filesystem>

namespace perigist {
namespace {

std::string stemOf(std::string_view path) {
    return toValidUtf8(std::filesystem::path(path).stem().string());
}

/// Compares as the numbers do, so that week 9 comes before week 10.
std::vector<std::pair<std::size_t, std::string>> numbersIn(const std::string& name) {
    std::vector<std::pair<std::size_t, std::string>> numbers;
    for (std::size_t at = name.find_first_of("123456789"); at != std::string::npos;) {
        const std::size_t end = std::min(name.find_first_not_of("0123456789", at), name.size());
        numbers.emplace_back(end - at, name.substr(at, end - at));
        at = name.find_first_of("123456789", end);
    }
    return numbers;
}

} // namespace

std::string exportFamily(std::string_view path) {
    std::string name = stemOf(path);
    for (const WrittenDate& date : findDates(name)) {
        name.replace(date.begin, date.end - date.begin, date.end - date.begin, ' ');
    }
    std::erase_if(name, [](char c) { return isAscii({&c, 1}) && !isAsciiLetter(c); });
    return foldWord(name);
}

bool isOlderExport(const ExportFile& one, const ExportFile& other) {
    const std::string name = stemOf(one.path);
    const std::string otherName = stemOf(other.path);
    const std::vector<WrittenDate> dates = findDates(name);
    const std::vector<WrittenDate> otherDates = findDates(otherName);
    if (!dates.empty() && !otherDates.empty() && !dates.back().monthFirst && !otherDates.back().monthFirst &&
        dates.back().date != otherDates.back().date) {
        return dates.back().date < otherDates.back().date;
    }
    constexpr double copyingTime = 60e9; // Files that were copied together have about the same time.
    if (std::abs(static_cast<double>(one.modified) - static_cast<double>(other.modified)) > copyingTime) {
        return one.modified < other.modified;
    }
    return exportFamily(one.path) == exportFamily(other.path) && numbersIn(name) < numbersIn(otherName);
}

} // namespace perigist
