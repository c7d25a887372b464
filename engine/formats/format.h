#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace perigist {

/// The first three are read in the program's own process, and the others in the reader's.
enum class Format : std::uint8_t {
    Text,
    JsonLines,
    Csv,
    Markdown,
    Html,
    Pdf,
    Image,
    Docx,
    Doc,
    Odt,
    Rtf,
    Epub,
    Pptx,
    Xlsx,
    Mail,
    Mbox,
    Zip,
};

/// By the extension. A file in the "cur" or "new" folder of a Maildir is mail, whatever its name ends in.
/// Throws UnsupportedFormat.
[[nodiscard]] Format formatOf(std::string_view path);

/// Such names start with the time of delivery, or end in flags.
[[nodiscard]] bool isMaildirName(std::string_view name);

} // namespace perigist
