#include "layout.h"

#include "core/strings.h"
#include "text/decoding.h"
#include "text/unicode.h"

#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <format>

namespace perigist::cli {
namespace {

std::size_t columnsOfCharacter(char32_t character) {
    const auto c = static_cast<UChar32>(character);
    if ((U_GET_GC_MASK(c) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) != 0) {
        return 0;
    }
    const std::int32_t width = u_getIntPropertyValue(c, UCHAR_EAST_ASIAN_WIDTH);
    return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

/// How many bytes from the start fit the width.
std::size_t bytesWithin(std::string_view text, std::size_t width) {
    std::size_t end = 0;
    for (std::size_t next = 0, used = 0; next < text.size(); end = next) {
        used += columnsOfCharacter(readCharacter(text, next));
        if (used > width) {
            break;
        }
    }
    return end;
}

} // namespace

std::string printable(std::string_view text, bool keepLines) {
    const std::string valid = toValidUtf8(text);
    std::string shown;
    for (std::size_t at = 0; at < valid.size();) {
        const std::size_t start = at;
        const char32_t c = readCharacter(valid, at);
        const bool control = c < 0x20 || (c >= 0x7F && c < 0xA0);
        if (!control || (keepLines && (c == U'\n' || c == U'\t'))) {
            shown.append(valid, start, at - start);
        } else if (!(keepLines && c == U'\r')) {
            shown += isSpace(c) ? " " : "\uFFFD";
        }
    }
    return shown;
}

std::size_t columnsOf(std::string_view text) {
    std::size_t columns = 0;
    for (std::size_t at = 0; at < text.size();) {
        columns += columnsOfCharacter(readCharacter(text, at));
    }
    return columns;
}

std::string fitted(std::string_view text, std::size_t width) {
    std::string shown = printable(text);
    if (columnsOf(shown) > width) {
        shown = shown.substr(0, bytesWithin(shown, width - 1)) + "…";
    }
    return shown.append(width - columnsOf(shown), ' ');
}

std::string wrapped(std::string_view lead, std::string_view text, std::size_t width) {
    constexpr std::size_t narrowest = 20;
    const std::size_t indent = columnsOf(lead);
    const std::size_t room = std::max(width, indent + narrowest) - indent;
    const std::string shown = printable(text);
    std::string lines;
    for (std::string_view rest = shown; !rest.empty();) {
        std::size_t end = bytesWithin(rest, room);
        if (const std::size_t space = rest.substr(0, end + 1).rfind(' ');
            end < rest.size() && space != std::string_view::npos) {
            end = space;
        }
        lines.append(lines.empty() ? lead : std::string(indent, ' ')).append(rest.substr(0, end)) += '\n';
        rest = trimmed(rest.substr(end));
    }
    return lines;
}

std::string grouped(std::int64_t number) {
    std::string digits = std::to_string(number);
    for (std::ptrdiff_t at = std::ssize(digits) - 3; at > (number < 0 ? 1 : 0); at -= 3) {
        digits.insert(at, 1, ',');
    }
    return digits;
}

std::string counted(std::int64_t number, std::string_view one, std::string_view many) {
    return std::format("{} {}", grouped(number), number == 1 ? one : many);
}

std::string bar(double share, std::size_t width) {
    constexpr std::array<std::string_view, 8> eighths{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    const auto length =
        static_cast<std::size_t>(std::ceil(std::clamp(share, 0.0, 1.0) * static_cast<double>(8 * width)));
    std::string drawn;
    for (std::size_t block = 0; block < length / 8; ++block) {
        drawn += "█";
    }
    return fitted(drawn.append(eighths.at(length % 8)), width);
}

} // namespace perigist::cli
