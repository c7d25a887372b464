#pragma once

#include "text/analyzed_text.h"

namespace perigist {

/// What it takes to compare a text with others once the text itself is gone.
struct Sketch {
    std::vector<Hash> shingles;
    std::vector<std::string> tokens;
};

[[nodiscard]] Sketch sketchOf(const AnalyzedText& text);

/// Joins texts that are nearly the same, directly or through others. Gives each text the index of the first of its
/// group. Takes about linear time.
[[nodiscard]] std::vector<std::uint32_t> groupNearDuplicates(std::span<const Sketch> sketches);

} // namespace perigist
