#pragma once

// Word opens a file by what it starts with, so programs save several formats under the name .doc.

#include <string_view>

namespace perigist::reader {

/// Without a UTF-8 byte order mark and outer white space.
[[nodiscard]] std::string_view withoutLeadIn(std::string_view bytes);

[[nodiscard]] bool looksLikeRtf(std::string_view bytes);
[[nodiscard]] bool looksLikeHtml(std::string_view bytes);
[[nodiscard]] bool looksLikeZip(std::string_view bytes);

} // namespace perigist::reader
