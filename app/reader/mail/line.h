#pragma once

#include "text/block.h"
#include "text/unicode.h"

#include <algorithm>
#include <span>

namespace perigist::reader::mail {

/// A line of a mail's body that is not blank.
struct Line {
    std::string_view raw; ///< With its outer white space, from which the engine tells how it was wrapped.
    BlockKind kind = BlockKind::Paragraph;
    bool startsBlock = false;

    [[nodiscard]] std::string_view text() const { return withoutOuterSpace(raw); }
    [[nodiscard]] bool isQuoted() const { return kind == BlockKind::Quotation; }
    /// Whether it is still taken for something that the sender has to say.
    [[nodiscard]] bool isOwn() const { return !isQuoted() && kind != BlockKind::Signature; }
    [[nodiscard]] bool endsSentence() const { return text().find_last_of(".!?") == text().size() - 1; }
};

inline void mark(std::span<Line> lines, BlockKind kind) {
    std::ranges::for_each(lines, [kind](Line& line) { line.kind = kind; });
}

} // namespace perigist::reader::mail
