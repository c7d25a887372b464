#pragma once

#include "text/word.h"

#include <cstdint>

namespace perigist {

/// Stored in archives by number.
enum class BlockKind : std::uint8_t { Paragraph, Heading, Table, Quotation, Signature };

/// A stretch of text that no sentence crosses. A text's blocks are in order and cover all but its white space.
struct Block {
    TextRange range;
    BlockKind kind = BlockKind::Paragraph;

    bool operator==(const Block&) const = default;
};

} // namespace perigist
