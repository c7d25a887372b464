#pragma once

// Text for a terminal. Widths are in columns, of which a Chinese character takes two.

#include <cstdint>
#include <string>
#include <string_view>

namespace perigist::cli {

/// With the characters that a terminal would obey made harmless. Line ends and tabs go too, unless they are kept.
[[nodiscard]] std::string printable(std::string_view text, bool keepLines = false);

[[nodiscard]] std::size_t columnsOf(std::string_view text);

/// Printable, and padded or cut to exactly this width.
[[nodiscard]] std::string fitted(std::string_view text, std::size_t width);

/// Printable lines of at most `width`, each with its line end. The first starts with `lead`, and the others under it.
[[nodiscard]] std::string wrapped(std::string_view lead, std::string_view text, std::size_t width);

/// "21,578"
[[nodiscard]] std::string grouped(std::int64_t number);

/// "1 document", "21,578 documents"
[[nodiscard]] std::string counted(std::int64_t number, std::string_view one, std::string_view many);

/// Padded to `width`. Any share above 0 shows.
[[nodiscard]] std::string bar(double share, std::size_t width);

} // namespace perigist::cli
