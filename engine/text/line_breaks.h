#pragma once

#include "text/word.h"

#include <string_view>

namespace perigist {

/// Whether a line starts with a dash, star or bullet and a space.
[[nodiscard]] bool startsWithBullet(std::string_view line);

/// Tells the line ends that a writer meant, as after a heading or a list item, from those of hard-wrapping.
/// The main clue is a line that stops although the next word would have fitted.
class LineBreaks {
public:
    LineBreaks(std::string_view text, TextRange block) : text_(text), block_(block) {}

    /// Takes the position of a line end within the block, and the words on either side of it.
    [[nodiscard]] bool isMeant(std::size_t lineEnd, const Word& before, const Word& after);

private:
    [[nodiscard]] std::string_view lineAround(std::size_t at) const;
    void measure();

    std::string_view text_;
    TextRange block_;
    std::size_t width_ = 0;  ///< Of the longest line; 0 until measured.
    std::size_t margin_ = 0; ///< The least indent.
};

} // namespace perigist
