#include "pages/hyphens.h"
#include "text/unicode.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace perigist::reader {
namespace {

/// Lines further apart than usual by this factor are in different paragraphs.
constexpr double paragraphSpacing = 1.25;
/// In heights of the type: single spacing, and a little more than double.
constexpr double singleSpacing = 1.3;
constexpr double widestSpacing = 2.6;
/// In heights of the type, the least that shows as an indent.
constexpr double leastIndent = 0.7;
constexpr std::size_t longestHeading = 200;
/// So many lines before and after show where the column's right edge is.
constexpr std::size_t edgeLines = 3;

/// The size in which most of the text is set, or 0 if none is known.
double findBodySize(std::span<const PrintedPage> pages) {
    std::map<double, std::size_t> bytesBySize{{0, 0}};
    for (const PrintedPage& page : pages) {
        for (const Line& line : page.lines) {
            bytesBySize[std::round(line.size * 4) / 4] += line.size > 0 ? line.text.size() : 0;
        }
    }
    return std::ranges::max_element(bytesBySize, {}, [](const auto& entry) { return entry.second; })->first;
}

bool isBelow(const Line& upper, const Line& lower, double spacing) {
    const double step = lower.bottom() - upper.bottom();
    return step > 0 && step <= spacing * std::max(upper.size, lower.size) && lower.left < upper.right &&
           upper.left < lower.right;
}

/// The usual step from a full line to the next, in heights of the type.
double findSpacing(std::span<const PrintedPage> pages) {
    std::vector<double> steps;
    for (const PrintedPage& page : pages) {
        for (std::size_t index = 1; index < page.lines.size(); ++index) {
            const Line& upper = page.lines[index - 1];
            const Line& lower = page.lines[index];
            if (startsInLowerCase(lower.text) && upper.text.size() >= shortestFullLine &&
                isBelow(upper, lower, widestSpacing)) {
                steps.push_back((lower.bottom() - upper.bottom()) / std::max(upper.size, lower.size));
            }
        }
    }
    std::ranges::sort(steps);
    return steps.empty() ? singleSpacing : steps[steps.size() / 2];
}

bool endsSentence(std::string_view text) {
    for (std::size_t end = text.size(); end > 0;) {
        end = characterStart(text, end - 1);
        if (const char32_t last = characterAt(text, end);
            std::u32string_view(U"\"')]’”»」").find(last) == std::u32string_view::npos) {
            return std::u32string_view(U".!?:…。！？").find(last) != std::u32string_view::npos;
        }
    }
    return false;
}

bool startsItem(std::string_view text) {
    // The last two are the bullets of the Symbol and Wingdings fonts.
    return std::u32string_view(U"•◦▪■●○‣\uF0B7\uF0A7").find(characterAt(text, 0)) != std::u32string_view::npos;
}

/// Dots lead to the page number in a table of contents or an index.
bool hasLeader(std::string_view text) {
    return text.contains(".....") || text.contains(". . . . .");
}

/// Chinese and Japanese lines break anywhere, with no space.
bool isUnspaced(char32_t character) {
    return (character >= U'\u3000' && character <= U'\u9FFF') || (character >= U'\uFF00' && character <= U'\uFF9F');
}

bool differInSize(double one, double other) {
    return std::max(one, other) > sizeStep * std::min(one, other);
}

/// Whether the first word of the next line would not have fitted behind this one.
bool isFull(std::span<const Line> lines, std::size_t index, const Line& next) {
    const Line& line = lines[index];
    double edge = line.right;
    for (std::size_t other = index - std::min(index, edgeLines); other < std::min(lines.size(), index + edgeLines + 1);
         ++other) {
        if (std::abs(lines[other].left - line.left) < widestSpacing * line.size &&
            !differInSize(lines[other].size, line.size)) {
            edge = std::max(edge, lines[other].right);
        }
    }
    const std::size_t word =
        isUnspaced(characterAt(next.text, 0)) ? 0 : std::min(next.text.find(' '), next.text.size());
    const double width = (next.right - next.left) * static_cast<double>(word) / static_cast<double>(next.text.size());
    return line.right + width + 2 * line.size >= edge;
}

struct Paragraph {
    std::string text;
    double size = 0;
    const PrintedPage* page = nullptr; ///< Where its last line is.
    std::size_t lastLine = 0;

    [[nodiscard]] const Line& last() const { return page->lines[lastLine]; }
};

class ParagraphFinder {
public:
    ParagraphFinder(std::span<const PrintedPage> pages, double bodySize)
        : spellings_(pages), bodySize_(bodySize), spacing_(paragraphSpacing * findSpacing(pages)) {}

    void add(const PrintedPage& page, std::size_t index) {
        const Line& line = page.lines[index];
        if (!paragraphs_.empty() && continues(paragraphs_[current_], page, line)) {
            append(paragraphs_[current_], line.text);
        } else if (resumesBody(line)) {
            current_ = lastBody_;
            append(paragraphs_[current_], line.text);
        } else {
            current_ = paragraphs_.size();
            paragraphs_.push_back({line.text, line.size});
        }
        paragraphs_[current_].page = &page;
        paragraphs_[current_].lastLine = index;
        lastBody_ = sizeStep * line.size >= bodySize_ ? current_ : lastBody_;
    }

    void addTo(DocumentBuilder& document) const {
        for (const Paragraph& paragraph : paragraphs_) {
            const bool isHeading =
                isLarge(paragraph.size) && paragraph.text.size() <= longestHeading && !paragraph.text.ends_with('.');
            const BlockKind kind = isHeading ? BlockKind::Heading : BlockKind::Paragraph;
            document.addBlock(hasLeader(paragraph.text) ? BlockKind::Table : kind, paragraph.text);
        }
    }

private:
    [[nodiscard]] bool isLarge(double size) const { return size > sizeStep * bodySize_; }

    [[nodiscard]] bool continues(const Paragraph& paragraph, const PrintedPage& page, const Line& line) const {
        const Line& last = paragraph.last();
        const bool samePage = paragraph.page == &page;
        const bool isLong = last.text.size() >= shortestFullLine;
        const bool isOpen = !endsSentence(last.text);
        const bool runsOn = isOpen && startsInLowerCase(line.text) && (isLong || endsInHyphen(last.text));
        if (startsItem(line.text) || hasLeader(last.text)) {
            return false;
        }
        if (last.size == 0 || line.size == 0) {
            return runsOn || (samePage && line.top == last.top + 1);
        }
        const bool isNext = samePage && isBelow(last, line, spacing_);
        if (differInSize(last.size, line.size)) {
            return runsOn && isNext && !isLarge(paragraph.size);
        }
        const bool full = isFull(paragraph.page->lines, paragraph.lastLine, line);
        if (!isNext) {
            const bool inNewColumn = !samePage || line.bottom() < last.top;
            return (runsOn && (full || inNewColumn)) || (inNewColumn && isOpen && isLong && full &&
                                                         !isLarge(line.size) && line.text.size() >= shortestFullLine);
        }
        if (isOpen) {
            return full || runsOn || endsInHyphen(last.text) || isLarge(line.size);
        }
        return full && line.left - last.left < leastIndent * line.size;
    }

    /// Whether a sentence goes on after the footnotes or the caption that came between.
    [[nodiscard]] bool resumesBody(const Line& line) const {
        return lastBody_ != current_ && !differInSize(line.size, paragraphs_[lastBody_].size) &&
               startsInLowerCase(line.text) && !endsSentence(paragraphs_[lastBody_].text);
    }

    void append(Paragraph& paragraph, std::string_view line) const {
        std::string& text = paragraph.text;
        if (endsInHyphen(text)) {
            spellings_.join(text, line);
            return;
        }
        if (!isUnspaced(characterAt(line, 0)) ||
            !isUnspaced(characterAt(text, characterStart(text, text.size() - 1)))) {
            // A short line may be a dateline or a salutation, which are known by standing alone.
            text += paragraph.last().text.size() < shortestFullLine && !startsInLowerCase(line) ? '\n' : ' ';
        }
        text += line;
    }

    Spellings spellings_;
    double bodySize_;
    double spacing_;
    std::vector<Paragraph> paragraphs_;
    std::size_t current_ = 0;
    std::size_t lastBody_ = 0;
};

} // namespace

void addPages(std::vector<PrintedPage> pages, DocumentBuilder& document) {
    const double bodySize = findBodySize(pages);
    if (bodySize > 0) {
        dropRunningLines(pages, bodySize);
    }
    ParagraphFinder finder(pages, bodySize);
    for (const PrintedPage& page : pages) {
        for (std::size_t index = 0; index < page.lines.size(); ++index) {
            finder.add(page, index);
        }
    }
    finder.addTo(document);
}

} // namespace perigist::reader
