#include "pages/printed_page.h"

#include <algorithm>

namespace perigist::reader {
namespace {

/// So many full lines on each side make columns, and not an address beside a date.
constexpr std::ptrdiff_t fewestColumnLines = 5;
/// In heights of the type. A line that reaches less far over the gutter has only overrun its column.
constexpr double longestOverrun = 2;

/// The middle of the gap that has the most full lines on both sides, if the page has columns.
std::optional<double> findGutter(std::span<const Line> lines) {
    std::vector<double> lefts;
    std::vector<double> rights;
    for (const Line& line : lines) {
        if (!line.isTurned && line.text.size() >= shortestFullLine) {
            lefts.push_back(line.left);
            rights.push_back(line.right);
        }
    }
    std::ranges::sort(lefts);
    std::ranges::sort(rights);
    std::optional<double> gutter;
    std::ptrdiff_t most = fewestColumnLines - 1;
    for (auto left = lefts.begin(); left != lefts.end(); ++left) {
        const std::ptrdiff_t before = std::ranges::lower_bound(rights, *left) - rights.begin();
        if (const std::ptrdiff_t fewer = std::min(before, lefts.end() - left); fewer > most) {
            most = fewer;
            gutter = (rights[before - 1] + *left) / 2;
        }
    }
    return gutter;
}

} // namespace

void orderColumns(std::vector<Line>& lines) {
    const std::optional<double> gutter = findGutter(lines);
    if (!gutter) {
        return;
    }
    const auto spans = [&](const Line& line) {
        return std::min(*gutter - line.left, line.right - *gutter) > longestOverrun * line.size;
    };
    // A line across both columns, such as a title or a caption, ends the columns above it.
    std::vector<double> dividers;
    for (const Line& line : lines) {
        if (!line.isTurned && spans(line)) {
            dividers.push_back(line.top);
        }
    }
    std::ranges::sort(dividers);
    std::ranges::stable_sort(lines, {}, [&](const Line& line) {
        return std::tuple(line.isTurned, std::ranges::lower_bound(dividers, line.top) - dividers.begin(), spans(line),
                          line.left + line.right > 2 * *gutter);
    });
}

} // namespace perigist::reader
