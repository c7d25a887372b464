#pragma once

// What the names and times of two exports say about them.

#include <cstdint>
#include <string>
#include <string_view>

namespace perigist {

struct ExportFile {
    std::string_view path;
    std::int64_t modified = 0; ///< Nanoseconds since 1970.
};

/// What successive exports of one system share: the name without its dates, numbers and extension.
[[nodiscard]] std::string exportFamily(std::string_view path);

/// By the dates in their names; else by their times, unless those are close; else by the numbers in their names.
[[nodiscard]] bool isOlderExport(const ExportFile& one, const ExportFile& other);

} // namespace perigist
