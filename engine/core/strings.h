#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace perigist {

[[nodiscard]] constexpr bool isAsciiSpace(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

[[nodiscard]] constexpr bool isAsciiDigit(char c) {
    return c >= '0' && c <= '9';
}

[[nodiscard]] constexpr bool isAsciiLower(char c) {
    return c >= 'a' && c <= 'z';
}

[[nodiscard]] constexpr bool isAsciiUpper(char c) {
    return c >= 'A' && c <= 'Z';
}

[[nodiscard]] constexpr bool isAsciiLetter(char c) {
    return isAsciiLower(c) || isAsciiUpper(c);
}

[[nodiscard]] constexpr char toAsciiLower(char c) {
    return isAsciiUpper(c) ? static_cast<char>(c - 'A' + 'a') : c;
}

[[nodiscard]] std::string toAsciiLower(std::string_view text);

/// Without ASCII white space at either end.
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// The list has a space before and after each word.
[[nodiscard]] bool isListed(std::string_view word, std::string_view list);

/// Every part, also empty ones; so an empty text has one part.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);

[[nodiscard]] std::string joined(const std::vector<std::string>& parts, std::string_view separator);

} // namespace perigist
