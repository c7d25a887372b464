#pragma once

#include <string>
#include <string_view>

namespace perigist {

[[nodiscard]] bool isValidUtf8(std::string_view bytes);

/// Turns the bytes of a text file into NFC UTF-8 without a byte order mark. Throws NotText.
[[nodiscard]] std::string decodeText(std::string bytes);

/// For paths, which need not be valid text: each invalid sequence becomes U+FFFD.
[[nodiscard]] std::string toValidUtf8(std::string_view bytes);

} // namespace perigist
