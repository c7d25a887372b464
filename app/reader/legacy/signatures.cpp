#include "legacy/signatures.h"

#include "core/strings.h"
#include "text/decoding.h"

namespace perigist::reader {

std::string_view withoutLeadIn(std::string_view bytes) {
    return trimmed(bytes.substr(byteOrderMarkSize(bytes)));
}

bool looksLikeRtf(std::string_view bytes) {
    return withoutLeadIn(bytes).starts_with("{\\rtf");
}

bool looksLikeHtml(std::string_view bytes) {
    // Enough for the declarations that come before the first element.
    constexpr std::size_t headBytes = 1024;
    const std::string head = toAsciiLower(withoutLeadIn(bytes).substr(0, headBytes));
    if (head.starts_with("<?xml")) {
        return head.contains("<html");
    }
    return head.starts_with('<') || head.starts_with("\xFF\xFE<"); // The second is UTF-16.
}

bool looksLikeZip(std::string_view bytes) {
    return bytes.starts_with("PK\3\4");
}

} // namespace perigist::reader
