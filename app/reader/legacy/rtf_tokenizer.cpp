#include "legacy/rtf_tokenizer.h"

#include "core/strings.h"

#include <algorithm>
#include <charconv>

namespace perigist::reader {
namespace {

using Kind = RtfToken::Kind;

bool isMarkup(char c) {
    return c == '\\' || c == '{' || c == '}';
}

/// Line ends only wrap the file, and some producers pad it with nulls.
bool isIgnored(char c) {
    return c == '\r' || c == '\n' || c == '\0';
}

template <typename Test>
std::size_t countLeading(std::string_view text, Test test) {
    return std::ranges::find_if_not(text, test) - text.begin();
}

} // namespace

RtfToken RtfTokenizer::next() {
    rest_.remove_prefix(countLeading(rest_, isIgnored));
    if (rest_.empty()) {
        return {};
    }
    if (!isMarkup(rest_[0])) {
        return {Kind::Text, take(countLeading(rest_, [](char c) { return !isMarkup(c) && !isIgnored(c); }))};
    }
    const char mark = take(1)[0];
    return mark == '\\' ? readEscape() : RtfToken{mark == '{' ? Kind::Open : Kind::Close};
}

bool RtfTokenizer::skipGroup() {
    std::size_t depth = 1;
    while (depth > 0 && !rest_.empty()) {
        const Kind kind = next().kind;
        depth += kind == Kind::Open ? 1 : 0;
        depth -= kind == Kind::Close ? 1 : 0;
    }
    return depth == 0;
}

std::string_view RtfTokenizer::take(std::size_t bytes) {
    const std::string_view taken = rest_.substr(0, bytes);
    rest_.remove_prefix(taken.size());
    return taken;
}

RtfToken RtfTokenizer::readEscape() {
    if (rest_.empty()) {
        return {};
    }
    if (isAsciiLetter(rest_[0])) {
        return readWord();
    }
    const std::string_view symbol = take(1);
    if (symbol == "'") {
        const std::string_view digits = rest_.substr(0, 2);
        unsigned char byte = 0;
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16);
        if (error == std::errc()) {
            rest_.remove_prefix(end - digits.data());
            escapedByte_ = static_cast<char>(byte);
            return {Kind::Text, {&escapedByte_, 1}};
        }
    }
    return {isMarkup(symbol[0]) ? Kind::Text : Kind::Control, symbol};
}

RtfToken RtfTokenizer::readWord() {
    const RtfToken word{Kind::Control, take(countLeading(rest_, isAsciiLetter)), readNumber()};
    if (rest_.starts_with(' ')) {
        rest_.remove_prefix(1);
    }
    if (word.text == "bin" && word.number > 0) {
        rest_.remove_prefix(std::min<std::size_t>(*word.number, rest_.size()));
    }
    return word;
}

std::optional<int> RtfTokenizer::readNumber() {
    int number = 0; // One that is too large stays 0.
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), number);
    rest_.remove_prefix(end - rest_.data());
    return error == std::errc::invalid_argument ? std::nullopt : std::optional(number);
}

} // namespace perigist::reader
