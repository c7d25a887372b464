#pragma once

#include <string>
#include <string_view>

namespace perigist {

[[nodiscard]] bool isValidUtf8(std::string_view bytes);

/// ISO-2022 keeps to seven bits, and so is valid as well. Its escapes give it away.
[[nodiscard]] bool isPlainUtf8(std::string_view bytes);

/// Of UTF-8's, or 0 if the text does not start with one.
[[nodiscard]] inline std::size_t byteOrderMarkSize(std::string_view text) {
    return text.starts_with("\uFEFF") ? 3 : 0;
}

/// Turns the bytes of a text file into NFC UTF-8 without a byte order mark. Unless they are UTF-8 or have such a mark,
/// `encoding` says how, if it names one; otherwise that is detected. Throws NotText.
[[nodiscard]] std::string decodeText(std::string bytes, const std::string& encoding = {});

[[nodiscard]] bool isKnownEncoding(const std::string& name);

/// From an encoding that a format states, to UTF-8. Empty if the encoding is not known.
[[nodiscard]] std::string convertToUtf8(std::string_view bytes, const std::string& encoding);

/// For paths, which need not be valid text: each invalid sequence becomes U+FFFD.
[[nodiscard]] std::string toValidUtf8(std::string_view bytes);

} // namespace perigist
