#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace perigist {

/// What the writer of a text wants or thinks, in three opposed pairs.
enum class Intent : std::uint8_t { Purchase, Quit, Recommend, Warn, Praise, Complain };

inline constexpr std::array<std::string_view, 6> intentNames{"purchase", "quit",   "recommend",
                                                             "warn",     "praise", "complain"};

[[nodiscard]] constexpr std::size_t indexOf(Intent intent) {
    return static_cast<std::size_t>(intent);
}

[[nodiscard]] constexpr Intent opposite(Intent intent) {
    return static_cast<Intent>(indexOf(intent) ^ 1U);
}

} // namespace perigist
