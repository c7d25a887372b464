#include "legacy/rtf_format.h"

#include "legacy/story.h"
#include "style_names.h"

namespace perigist::reader {
namespace {

/// Levels 0 to 8 are those of headings.
constexpr int bodyLevel = 9;

} // namespace

void RtfDefinitions::apply(RtfAction setting, int number, RtfFormat& format) {
    using enum RtfAction;
    auto& [characters, paragraph, fallbackLength] = format;
    switch (setting) {
    case FallbackLength:
        fallbackLength = std::max(number, 0);
        break;
    case DocumentCodePage:
        documentPage_ = static_cast<CodePage>(number);
        break;
    case DefaultFont:
        defaultFont_ = number;
        break;
    case Font:
        characters.font = number;
        break;
    case FontCharset:
    case FontCodePage:
        if (const auto page = setting == FontCharset ? codePageOfCharset(number) : static_cast<CodePage>(number)) {
            fontPages_[characters.font.value_or(defaultFont_)] = *page;
        }
        break;
    case PlainCharacters:
        characters = {};
        break;
    case Hidden:
        characters.hidden = number != 0;
        break;
    case Deleted:
        characters.deleted = number != 0;
        break;
    case PlainParagraph:
        paragraph = {};
        break;
    case Style:
        paragraph.style = number;
        break;
    case OutlineLevel:
        paragraph.outlined = number >= 0 && number < bodyLevel;
        break;
    case InTable:
        paragraph.inTable = number != 0;
        break;
    default:
        break;
    }
}

void RtfDefinitions::addToStyleName(std::string_view bytes, const RtfFormat& format) {
    const std::size_t end = bytes.find(';');
    styleName_ += bytes.substr(0, end);
    if (end != std::string_view::npos) {
        const RtfFormat::Paragraph& paragraph = format.paragraph;
        styleKinds_.emplace(paragraph.style, paragraph.outlined
                                                 ? BlockKind::Heading
                                                 : kindOfStyleName(styleName_).value_or(BlockKind::Paragraph));
        styleName_.clear();
    }
}

CodePage RtfDefinitions::codePage(const RtfFormat& format, bool inBody) const {
    const std::optional<int> font = format.characters.font;
    // No character set stands for UTF-8, so the fonts of such a file cannot be right.
    if (documentPage_ == CodePage::Utf8 || (!font && !inBody)) {
        return documentPage_;
    }
    const auto found = fontPages_.find(font.value_or(defaultFont_));
    return found != fontPages_.end() ? found->second : documentPage_;
}

BlockKind RtfDefinitions::paragraphKind(const RtfFormat& format) const {
    const RtfFormat::Paragraph& paragraph = format.paragraph;
    if (paragraph.inTable || paragraph.outlined) {
        return paragraph.inTable ? BlockKind::Table : BlockKind::Heading;
    }
    const auto found = styleKinds_.find(paragraph.style);
    return found != styleKinds_.end() ? found->second : BlockKind::Paragraph;
}

} // namespace perigist::reader
