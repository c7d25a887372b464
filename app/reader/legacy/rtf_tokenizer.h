#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace perigist::reader {

struct RtfToken {
    enum class Kind : std::uint8_t {
        End,
        Open,
        Close,
        Control, ///< A control word or symbol. `text` is its name, without the backslash.
        Text,    ///< Bytes in the current code page, never none.
    };

    Kind kind = Kind::End;
    std::string_view text; ///< Valid until the next token is read.
    std::optional<int> number;
};

/// Splits any bytes into the tokens of RTF, knowing no control word but \bin, whose data it passes over. It neither
/// throws nor allocates.
class RtfTokenizer {
public:
    explicit RtfTokenizer(std::string_view bytes) : rest_(bytes) {}

    [[nodiscard]] RtfToken next();
    /// Passes over the rest of the current group, and its closing brace. False if there is none.
    [[nodiscard]] bool skipGroup();

private:
    [[nodiscard]] std::string_view take(std::size_t bytes);
    [[nodiscard]] RtfToken readEscape();
    [[nodiscard]] RtfToken readWord();
    [[nodiscard]] std::optional<int> readNumber();

    std::string_view rest_;
    char escapedByte_ = 0;
};

} // namespace perigist::reader
