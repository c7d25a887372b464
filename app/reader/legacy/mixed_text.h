#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace perigist::reader {

/// An encoding, by the number that Windows gives it.
enum class CodePage : std::uint16_t {
    OldPc = 437,
    OldPcLatin = 850,
    Utf16 = 1200,
    Western = 1252,
    Mac = 10000,
    Utf8 = 65001
};

/// Nothing for a font's character set that leaves the choice to the document.
[[nodiscard]] std::optional<CodePage> codePageOfCharset(int charset);

/// Text that arrives bit by bit in changing encodings. The halves of a double-byte character or of a surrogate pair may
/// come apart. A code page that is not known is read as the Western one, which keeps at least the ASCII.
class MixedText {
public:
    void add(std::string_view bytes, CodePage page);
    void add(char16_t unit);

    /// In UTF-8. It starts anew.
    [[nodiscard]] std::string take();

private:
    void decodeWaiting();

    std::string decoded_;
    std::string waiting_;
    CodePage waitingPage_ = CodePage::Western;
};

} // namespace perigist::reader
