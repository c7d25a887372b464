#pragma once

#include "legacy/mixed_text.h"
#include "legacy/rtf_words.h"
#include "text/block.h"

#include <map>

namespace perigist::reader {

/// The settings that hold up to the end of a group.
struct RtfFormat {
    struct Characters {
        std::optional<int> font;
        bool hidden = false;
        bool deleted = false;
    };

    struct Paragraph {
        int style = 0;
        bool outlined = false;
        bool inTable = false;
    };

    Characters characters;
    Paragraph paragraph;
    int fallbackLength = 1; ///< How many characters repeat a Unicode character for old programs.

    [[nodiscard]] bool isShown() const { return !characters.hidden && !characters.deleted; }
};

/// The fonts, styles and code page that a file defines, and so what a format means. The tables of fonts and styles use
/// the same words as the text: they choose a number, and then describe it.
class RtfDefinitions {
public:
    /// Ignores an action that is not a setting.
    void apply(RtfAction setting, int number, RtfFormat& format);
    /// A semicolon ends the name, and defines the style as `format`.
    void addToStyleName(std::string_view bytes, const RtfFormat& format);

    /// The default font is that of the body only, and not of the title.
    [[nodiscard]] CodePage codePage(const RtfFormat& format, bool inBody) const;
    [[nodiscard]] BlockKind paragraphKind(const RtfFormat& format) const;

private:
    CodePage documentPage_ = CodePage::Western;
    int defaultFont_ = 0;
    std::map<int, CodePage> fontPages_;
    std::map<int, BlockKind> styleKinds_;
    std::string styleName_;
};

} // namespace perigist::reader
