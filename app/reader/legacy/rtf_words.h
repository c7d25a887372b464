#pragma once

#include <cstdint>
#include <string_view>

namespace perigist::reader {

/// What the text of a group is.
enum class RtfDestination : std::uint8_t {
    Story,
    Container, ///< No text of its own, but groups that may have some.
    Styles,
    Title,
    Created,
    Revised,
};

enum class RtfAction : std::uint8_t {
    None,
    // These say what a group is.
    Optional, ///< The group is to be skipped, unless its next word is a known destination.
    Skip,
    Enter, ///< The value is the RtfDestination.
    Aside,
    TwoVersions,
    UnicodeVersion,
    // Text and its marks.
    Character, ///< The value is the character.
    Unicode,
    EndParagraph,
    EndCell,
    EndRow,
    // Settings, which take the word's number, or else the value.
    FallbackLength,
    DocumentCodePage,
    DefaultFont,
    Font,
    FontCharset,
    FontCodePage,
    PlainCharacters,
    Hidden,
    Deleted,
    PlainParagraph,
    Style,
    OutlineLevel,
    InTable,
    DatePart, ///< The value is 0 for the year, 1 for the month and 2 for the day.
};

struct RtfWord {
    RtfAction action = RtfAction::None;
    int value = 0;
};

/// Most control words are about looks, and have no action.
[[nodiscard]] RtfWord meaningOf(std::string_view controlWord);

} // namespace perigist::reader
