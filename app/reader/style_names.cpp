#include "style_names.h"

#include "core/strings.h"

namespace perigist::reader {

std::optional<BlockKind> kindOfStyleName(std::string_view name) {
    std::string plain = toAsciiLower(name.substr(0, name.find(','))); // Aliases follow a comma.
    std::erase_if(plain, [](char letter) { return !isAsciiLower(letter); });
    if (plain == "heading" || plain == "title") {
        return BlockKind::Heading;
    }
    if (plain == "quote" || plain == "intensequote" || plain == "blocktext" || plain == "quotations") {
        return BlockKind::Quotation;
    }
    return std::nullopt;
}

} // namespace perigist::reader
