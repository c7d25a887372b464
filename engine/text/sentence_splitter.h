#pragma once

#include "text/analyzed_text.h"

namespace perigist {

/// Splits each block at its sentence ends and at the line ends that the writer meant. Tables split at every line.
/// An unfinished line that introduces more text becomes a heading. Takes linear time.
[[nodiscard]] std::vector<Sentence> splitSentences(std::string_view text, std::span<const Block> blocks,
                                                   std::span<const Word> words, Language language);

} // namespace perigist
