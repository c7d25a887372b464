#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace perigist {

/// The classes of one example.
using ClassList = std::vector<std::uint16_t>;

[[nodiscard]] inline bool hasOnly(const ClassList& classes, std::optional<std::uint16_t> id) {
    return classes.size() == 1 && classes[0] == id;
}

} // namespace perigist
