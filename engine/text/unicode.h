#pragma once

// Every function here takes UTF-8.

#include "core/strings.h"

#include <cstddef>
#include <string>
#include <string_view>

namespace perigist {

[[nodiscard]] char32_t readWideCharacter(std::string_view text, std::size_t& at);

/// Decodes the character at `at` and moves past it. An invalid sequence gives U+FFFD.
[[nodiscard]] inline char32_t readCharacter(std::string_view text, std::size_t& at) {
    const auto byte = static_cast<unsigned char>(text[at]);
    if (byte >= 0x80U) {
        return readWideCharacter(text, at);
    }
    ++at;
    return byte;
}

/// The character at `at`, or 0 at the end of the text.
[[nodiscard]] inline char32_t characterAt(std::string_view text, std::size_t at) {
    return at < text.size() ? readCharacter(text, at) : 0;
}

/// The start of the character that holds the byte at `at`, or the end of the text.
[[nodiscard]] std::size_t characterStart(std::string_view text, std::size_t at);

[[nodiscard]] std::size_t countCharacters(std::string_view text);
[[nodiscard]] bool isAscii(std::string_view text);
[[nodiscard]] bool isWideSpace(char32_t character);

[[nodiscard]] inline bool isSpace(char32_t character) {
    return character < 0x80 ? isAsciiSpace(static_cast<char>(character)) : isWideSpace(character);
}

/// A double one, in the five languages.
[[nodiscard]] inline bool isQuotationMark(char32_t character) {
    return character == '"' || (character >= 0x80 && std::u32string_view(U"“”„«»").contains(character));
}

/// The first position from `at` on that is not white space.
[[nodiscard]] std::size_t skipSpace(std::string_view text, std::size_t at);

/// Without Unicode white space at either end.
[[nodiscard]] std::string_view withoutOuterSpace(std::string_view text);

/// Trimmed, with each run of white space as one space.
[[nodiscard]] std::string collapseSpace(std::string_view text);

/// At most `characters` of the text on one line, cut between words, with an ellipsis if something is left out.
[[nodiscard]] std::string abridged(std::string_view text, std::size_t characters);

/// The composed normal form, in which text is stored.
[[nodiscard]] std::string toNfc(std::string text);

/// The form in which words are compared: NFKC with case folding, and one kind of apostrophe.
[[nodiscard]] std::string foldWord(std::string_view word);

/// Drops accents and the like, but not the marks that are vowels or letters of their own in Indic and East Asian
/// scripts.
[[nodiscard]] std::string stripAccents(std::string_view folded);

} // namespace perigist
