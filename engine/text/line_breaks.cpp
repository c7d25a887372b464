#include "text/line_breaks.h"

#include "core/strings.h"
#include "text/unicode.h"

#include <algorithm>

namespace perigist {
namespace {

/// Nobody hard-wraps prose outside these widths, in characters.
constexpr std::size_t narrowestWrap = 36;
constexpr std::size_t widestWrap = 135;
/// A line under this share of the width stopped on purpose.
constexpr double clearlyShort = 0.5;
/// Ragged wrapping leaves lines down to this share, so there a second clue is needed.
constexpr double ratherShort = 0.85;

bool isLineEnd(char c) {
    return c == '\n' || c == '\r';
}

std::size_t indentOf(std::string_view line) {
    return std::min(line.find_first_not_of(" \t"), line.size());
}

/// "1. " or "12) ".
bool startsWithNumber(std::string_view line) {
    const std::size_t digits = line.find_first_not_of("0123456789");
    return (digits == 1 || digits == 2) && (line.substr(digits, 2) == ". " || line.substr(digits, 2) == ") ");
}

/// "Subject: " or "Reply-To: ".
bool startsWithLabel(std::string_view line) {
    const auto* end = std::ranges::find_if_not(line, [](char c) { return isAsciiLetter(c) || c == '-'; });
    return !line.empty() && isAsciiUpper(line[0]) && std::string_view(end, line.end()).starts_with(": ");
}

} // namespace

bool startsWithBullet(std::string_view line) {
    if (line.empty()) {
        return false;
    }
    std::size_t at = 0;
    const char32_t first = readCharacter(line, at);
    return std::u32string_view(U"-*+•◦▪‣·–").find(first) != std::u32string_view::npos && isSpace(characterAt(line, at));
}

bool LineBreaks::isMeant(std::size_t lineEnd, const Word& before, const Word& after) {
    const std::string_view rawLine = lineAround(lineEnd);
    const std::string_view rawNext = lineAround(after.range.begin);
    const std::string_view line = trimmed(rawLine);
    const std::string_view next = trimmed(rawNext);
    if (line.empty()) {
        return true;
    }
    const auto isItem = [](std::string_view text) { return startsWithBullet(text) || startsWithNumber(text); };
    const bool punctuated = std::string_view(".:!?;").find(line.back()) != std::string_view::npos;
    if ((isItem(next) && (isItem(line) || punctuated)) || (startsWithLabel(next) && startsWithLabel(line))) {
        return true;
    }
    const bool endsInWord = &line.back() + 1 == text_.data() + before.range.end;
    const bool unfinished =
        line.back() == ',' || line.back() == '-' || (endsInWord && before.is(FunctionWord) && before.is(Lowercase));
    measure();
    const std::size_t nextWord = after.is(Unspaced) ? 1 : countCharacters(next.substr(0, next.find(' ')));
    const double filled = static_cast<double>(countCharacters(rawLine) + 1 + nextWord) / static_cast<double>(width_);
    if (isItem(next)) {
        return filled < ratherShort || width_ > widestWrap;
    }
    if (after.is(Lowercase) || unfinished) {
        return false;
    }
    if (filled < clearlyShort || width_ > widestWrap || (width_ < narrowestWrap && !after.is(Unspaced))) {
        return true;
    }
    const bool indented = indentOf(rawNext) > margin_;
    const bool capitalFunctionWord = after.is(FunctionWord) && !after.is(AllCapitals) && after.bytes() > 1;
    if (filled < ratherShort) {
        const bool opensText = rawLine.data() <= text_.data() + skipSpace(text_, 0);
        return indented || capitalFunctionWord || opensText;
    }
    return indentOf(rawNext) > indentOf(rawLine) && punctuated && !before.is(LeadingAbbreviation);
}

std::string_view LineBreaks::lineAround(std::size_t at) const {
    std::size_t begin = at;
    while (begin > 0 && !isLineEnd(text_[begin - 1])) {
        --begin;
    }
    while (at < block_.end && !isLineEnd(text_[at])) {
        ++at;
    }
    return text_.substr(begin, at - begin);
}

void LineBreaks::measure() {
    if (width_ != 0) {
        return;
    }
    margin_ = text_.size();
    for (std::size_t at = block_.begin; at < block_.end;) {
        const std::string_view line = lineAround(at);
        if (!line.empty()) { // Between the two halves of CR LF.
            width_ = std::max(width_, countCharacters(line));
            margin_ = std::min(margin_, indentOf(line));
        }
        at = static_cast<std::size_t>(line.data() - text_.data()) + line.size() + 1;
    }
}

} // namespace perigist
