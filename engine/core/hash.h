#pragma once

#include <cstdint>
#include <string_view>

namespace perigist {

/// Hashes are stored in archives, so these functions are part of the file format.
using Hash = std::uint64_t;

[[nodiscard]] Hash hashBytes(std::string_view bytes, Hash seed = 0);

/// The hash of a sequence, from the hash of its start and of its next item. Order matters.
[[nodiscard]] constexpr Hash chainHash(Hash start, Hash next) {
    Hash mixed = (start * 0x9E3779B97F4A7C15U) + next;
    mixed = (mixed ^ (mixed >> 32U)) * 0xD6E8FEB86659FD93U;
    return mixed ^ (mixed >> 32U);
}

/// For tables whose keys are hashes already.
struct KeyIsHash {
    [[nodiscard]] constexpr std::size_t operator()(Hash key) const { return key; }
};

} // namespace perigist
