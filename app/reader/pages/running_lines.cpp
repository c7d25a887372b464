#include "core/strings.h"
#include "pages/printed_page.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace perigist::reader {
namespace {

/// The part of a page's height, at each end, in which they are looked for. LaTeX leaves very wide margins.
constexpr double marginShare = 0.2;
/// In lines of the body: how high they can be, and the least space that sets them apart.
constexpr double highestMargin = 3.5;
constexpr double leastGap = 0.6;
/// A chapter's title runs over only a few pages, but two pages may well start alike.
constexpr std::size_t fewestRepeats = 3;

/// Adds the lines at one end of a page that stand apart from the rest.
void addMarginLines(PrintedPage& page, bool atTop, double bodySize, std::vector<Line*>& found) {
    const auto depth = [&](const Line* line) { return atTop ? line->top : page.height - line->bottom(); };
    std::vector<Line*> lines;
    for (Line& line : page.lines) {
        if (line.size > 0 && !line.isTurned) {
            lines.push_back(&line);
        }
    }
    std::ranges::sort(lines, {}, depth);
    std::size_t apart = 0;
    for (std::size_t index = 0; index + 1 < lines.size(); ++index) {
        const double reach = depth(lines[index]) + lines[index]->size;
        if (reach > marginShare * page.height || reach - depth(lines[0]) > highestMargin * bodySize) {
            break;
        }
        apart = depth(lines[index + 1]) - reach >= leastGap * bodySize ? index + 1 : apart;
    }
    std::ranges::copy_if(std::span(lines).first(apart), std::back_inserter(found),
                         [&](const Line* line) { return line->size <= sizeStep * sizeStep * bodySize; });
}

/// What stays the same from page to page.
std::string withoutNumbers(std::string_view text) {
    std::string rest = toAsciiLower(text);
    std::erase_if(rest, [](char byte) { return isAsciiDigit(byte) || byte == ' '; });
    return rest;
}

/// "7", "- 7 -", "vii" or "Page 7 of 9", but not a year.
bool isPageNumber(std::string_view text, std::size_t pages) {
    constexpr std::size_t mostFigures = 3;
    const auto figures = static_cast<std::size_t>(std::ranges::count_if(text, isAsciiDigit));
    if (figures == 0) {
        return pages > 1 && text.find_first_not_of("ivx") == std::string_view::npos;
    }
    const std::string rest = withoutNumbers(text);
    return (figures <= mostFigures && (rest.empty() || rest == "--" || rest == "––")) || rest == "page" ||
           rest == "pageof";
}

} // namespace

void dropRunningLines(std::span<PrintedPage> pages, double bodySize) {
    struct Repeats {
        std::vector<Line*> lines;
        std::size_t pages = 0;
        const PrintedPage* lastPage = nullptr;
    };
    std::map<std::pair<std::string, long>, Repeats> byTextAndPlace;
    for (PrintedPage& page : pages) {
        std::vector<Line*> lines;
        addMarginLines(page, true, bodySize, lines);
        addMarginLines(page, false, bodySize, lines);
        for (Line* line : lines) {
            Repeats& repeats = byTextAndPlace[{withoutNumbers(line->text), std::lround(line->top / bodySize)}];
            repeats.lines.push_back(line);
            repeats.pages += repeats.lastPage == &page ? 0 : 1;
            repeats.lastPage = &page;
        }
    }
    const std::size_t enough = std::clamp<std::size_t>(pages.size(), 2, fewestRepeats);
    for (const auto& [key, repeats] : byTextAndPlace) {
        for (Line* line : repeats.lines) {
            if (repeats.pages >= enough || isPageNumber(line->text, pages.size())) {
                line->text.clear();
            }
        }
    }
    for (PrintedPage& page : pages) {
        std::erase_if(page.lines, [](const Line& line) { return line.text.empty(); });
    }
}

} // namespace perigist::reader
