#include "pages/pdf_lines.h"

#include "text/unicode.h"

#include <PDFDoc.h>
#include <TextOutputDev.h>
#include <poppler-rectangle.h>
#include <unicode/ubidi.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace perigist::reader {
namespace {

/// In heights of the type. A narrower gap is a change of font within a word.
constexpr double narrowestSpace = 0.12;
/// A wider gap is one between columns or cells.
constexpr double widestSpace = 3;

Line uprightWord(const TextWord& word) {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
    word.getBBox(&left, &top, &right, &bottom);
    const poppler::rectf box(left, top, right - left, bottom - top);
    icu::UnicodeString letters;
    for (int index = 0; index < word.getLength(); ++index) {
        letters.append(static_cast<UChar32>(*word.getChar(index)));
    }
    std::string text = plainText({letters.getBuffer(), static_cast<std::size_t>(letters.length())});
    switch (word.getRotation()) { // In quarter turns.
    case 1:
        return {std::move(text), box.top(), box.bottom(), -box.right(), box.width(), true};
    case 2:
        return {std::move(text), -box.right(), -box.left(), -box.bottom(), box.height(), true};
    case 3:
        return {std::move(text), -box.bottom(), -box.top(), box.left(), box.width(), true};
    default:
        return {std::move(text), box.left(), box.right(), box.top(), box.height()};
    }
}

bool follows(const Line& line, const Line& word) {
    const double overlap = std::min(line.bottom(), word.bottom()) - std::max(line.top, word.top);
    return line.isTurned == word.isTurned && 2 * overlap > std::min(line.size, word.size) &&
           word.left > line.right - line.size && word.left < line.right + widestSpace * line.size;
}

/// Poppler gives Hebrew and Arabic from left to right, as they are drawn. Returns whether the text has any.
bool putInLogicalOrder(std::string& text) {
    bool rightToLeft = false;
    for (std::size_t at = isAscii(text) ? text.size() : 0; at < text.size() && !rightToLeft;) {
        const UCharDirection direction = u_charDirection(static_cast<UChar32>(readCharacter(text, at)));
        rightToLeft = direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC;
    }
    if (!rightToLeft) {
        return false;
    }
    const icu::UnicodeString drawn = icu::UnicodeString::fromUTF8(text);
    std::u16string logical(drawn.length(), u' ');
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUBiDiPointer order(ubidi_open());
    ubidi_setReorderingMode(order.getAlias(), UBIDI_REORDER_INVERSE_LIKE_DIRECT);
    ubidi_setPara(order.getAlias(), drawn.getBuffer(), drawn.length(), UBIDI_DEFAULT_RTL, nullptr, &status);
    ubidi_writeReordered(order.getAlias(), logical.data(), drawn.length(), 0, &status);
    if (U_SUCCESS(status) != 0) {
        text.clear();
        icu::UnicodeString(logical.data(), drawn.length()).toUTF8String(text);
    }
    return true;
}

} // namespace

std::string plainText(std::u16string_view text) {
    constexpr char16_t firstLigature = u'\uFB00';
    constexpr std::array<const char16_t*, 7> ligatures{u"ff", u"fi", u"fl", u"ffi", u"ffl", u"st", u"st"};
    icu::UnicodeString plain;
    for (const char16_t unit : text) {
        if (const auto ligature = static_cast<std::size_t>(unit - firstLigature); ligature < ligatures.size()) {
            plain.append(ligatures[ligature], -1);
        } else if (unit == u'\u00AD' || unit == u'\u2010') {
            plain.append(u'-');
        } else if (isSpace(unit) || (unit > u' ' && unit != u'\uFEFF')) {
            plain.append(unit);
        }
    }
    std::string utf8;
    plain.toUTF8String(utf8);
    return utf8;
}

PdfText::PdfText(std::string_view bytes)
    : pdf_(std::make_unique<PDFDoc>(new MemStream(bytes.data(), 0, std::ssize(bytes), Object(objNull)))),
      words_(std::make_unique<TextOutputDev>(nullptr, false, 0, false, false)) {}

PdfText::~PdfText() = default;

PrintedPage PdfText::linesOf(int page) {
    constexpr double resolution = 72; // So that lengths come in points.
    constexpr int halfTurn = 180;
    const int number = page + 1;
    if (!pdf_->isOk() || pdf_->getPage(number) == nullptr) {
        return {};
    }
    pdf_->displayPage(words_.get(), number, resolution, resolution, 0, false, false, false);
    const std::unique_ptr<TextWordList> words = words_->makeWordList();
    const bool isSideways = pdf_->getPageRotate(number) % halfTurn != 0;
    PrintedPage printed{.height = isSideways ? pdf_->getPageCropWidth(number) : pdf_->getPageCropHeight(number)};
    std::size_t longestWord = 0;
    bool spaceFollows = false;
    for (int index = 0; index < words->getLength(); ++index) {
        const TextWord& box = *words->get(index);
        Line word = uprightWord(box);
        if (withoutOuterSpace(word.text).empty() || !std::isfinite(word.left + word.right + word.bottom())) {
            continue;
        }
        if (printed.lines.empty() || !follows(printed.lines.back(), word)) {
            longestWord = word.text.size();
            printed.lines.push_back(std::move(word));
        } else {
            Line& line = printed.lines.back();
            line.text += spaceFollows || word.left - line.right > narrowestSpace * line.size ? " " : "";
            line.text += word.text;
            line.right = word.right;
            // Bullets, initials and footnote marks are short, and have sizes of their own.
            if (word.text.size() > longestWord) {
                longestWord = word.text.size();
                line.top = word.top;
                line.size = word.size;
            }
        }
        spaceFollows = box.hasSpaceAfter();
    }
    std::size_t rightToLeft = 0;
    for (Line& line : printed.lines) {
        rightToLeft += putInLogicalOrder(line.text) ? 1 : 0;
    }
    if (2 * rightToLeft < printed.lines.size()) {
        orderColumns(printed.lines);
    }
    return printed;
}

} // namespace perigist::reader
