#include "text/unicode.h"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <new>

namespace perigist {
namespace {

using NormalizerSource = const icu::Normalizer2* (*)(UErrorCode&);

std::string normalize(NormalizerSource source, std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    std::string normal;
    icu::StringByteSink<std::string> sink(&normal, static_cast<std::int32_t>(text.size()));
    if (const icu::Normalizer2* normalizer = source(status)) {
        normalizer->normalizeUTF8(0, {text.data(), static_cast<std::int32_t>(text.size())}, sink, nullptr, status);
    }
    // The standard forms are built into ICU, so only memory can be missing.
    if (U_FAILURE(status) != 0) {
        throw std::bad_alloc();
    }
    return normal;
}

bool isContinuationByte(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// The combining marks of Latin, Greek and Cyrillic, and the optional vowel points of Hebrew and Arabic.
bool isAccent(char32_t c) {
    return (c >= 0x0300 && c <= 0x036F) ||
           (c >= 0x0591 && c <= 0x0670 && u_charType(static_cast<UChar32>(c)) == U_NON_SPACING_MARK);
}

/// Latin letters that Unicode does not decompose, but that people type without their stroke or ligature.
std::string_view plainSpelling(char32_t c) {
    switch (c) {
    case U'œ':
        return "oe";
    case U'æ':
        return "ae";
    case U'ø':
        return "o";
    case U'ł':
        return "l";
    case U'đ':
        return "d";
    case U'ı':
        return "i";
    default:
        return {};
    }
}

} // namespace

char32_t readWideCharacter(std::string_view text, std::size_t& at) {
    UChar32 character = 0;
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    U8_NEXT_OR_FFFD(bytes, at, text.size(), character); // NOLINT: ICU's macro mixes signed and unsigned types.
    return static_cast<char32_t>(character);
}

std::size_t characterStart(std::string_view text, std::size_t at) {
    if (at >= text.size()) {
        return text.size();
    }
    while (at > 0 && isContinuationByte(text[at])) {
        --at;
    }
    return at;
}

std::size_t countCharacters(std::string_view text) {
    return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, isContinuationByte));
}

bool isAscii(std::string_view text) {
    unsigned char bits = 0;
    for (const char byte : text) { // No early exit, so that the loop is vectorised.
        bits |= static_cast<unsigned char>(byte);
    }
    return bits < 0x80U;
}

bool isWideSpace(char32_t character) {
    return u_isUWhiteSpace(static_cast<UChar32>(character)) != 0;
}

std::size_t skipSpace(std::string_view text, std::size_t at) {
    for (std::size_t next = at; next < text.size() && isSpace(readCharacter(text, next));) {
        at = next;
    }
    return at;
}

std::string_view withoutOuterSpace(std::string_view text) {
    text.remove_prefix(skipSpace(text, 0));
    while (!text.empty()) {
        const std::size_t last = characterStart(text, text.size() - 1);
        if (!isSpace(characterAt(text, last))) {
            break;
        }
        text.remove_suffix(text.size() - last);
    }
    return text;
}

std::string collapseSpace(std::string_view text) {
    text = withoutOuterSpace(text);
    std::string collapsed;
    collapsed.reserve(text.size());
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t start = at;
        if (!isSpace(readCharacter(text, at))) {
            collapsed.append(text, start, at - start);
        } else if (collapsed.back() != ' ') {
            collapsed += ' ';
        }
    }
    return collapsed;
}

std::string abridged(std::string_view text, std::size_t characters) {
    constexpr std::size_t bytesToLookAt = 16; // For each character: four bytes, and room for runs of white space.
    text = withoutOuterSpace(text);
    const std::size_t looked = characterStart(text, characters * bytesToLookAt);
    std::string line = collapseSpace(text.substr(0, looked));
    if (looked == text.size() && countCharacters(line) <= characters) {
        return line;
    }
    std::size_t end = 0;
    for (std::size_t kept = 1; kept < characters && end < line.size(); ++kept) {
        static_cast<void>(readCharacter(line, end));
    }
    const std::size_t space = line.rfind(' ', end);
    line.resize(space != std::string::npos && space > end / 2 ? space : end);
    return line + "…";
}

std::string toNfc(std::string text) {
    if (isAscii(text)) {
        return text;
    }
    return normalize(icu::Normalizer2::getNFCInstance, text);
}

std::string foldWord(std::string_view word) {
    if (isAscii(word)) {
        return toAsciiLower(word);
    }
    constexpr std::string_view curlyApostrophe = "’";
    std::string folded = normalize(icu::Normalizer2::getNFKCCasefoldInstance, word);
    if (const std::size_t at = folded.find(curlyApostrophe); at != std::string::npos) {
        folded.replace(at, curlyApostrophe.size(), "'");
    }
    return folded;
}

std::string stripAccents(std::string_view folded) {
    if (isAscii(folded)) {
        return std::string(folded);
    }
    const std::string decomposed = normalize(icu::Normalizer2::getNFDInstance, folded);
    std::string plain;
    for (std::size_t at = 0; at < decomposed.size();) {
        const std::size_t start = at;
        const char32_t character = readCharacter(decomposed, at);
        if (const std::string_view spelling = plainSpelling(character); !spelling.empty()) {
            plain += spelling;
        } else if (!isAccent(character)) {
            plain.append(decomposed, start, at - start);
        }
    }
    return toNfc(std::move(plain));
}

} // namespace perigist
