#include "pages/html_outline.h"

#include "text/unicode.h"

namespace perigist::reader {
namespace {

/// A cell with more text than this holds prose, and its table only arranges the page.
constexpr std::size_t longestDataCell = 300;

bool isInvisible(const GumboNode& element) {
    const GumboTag tag = tagOf(element);
    if (isAnyOf(tag, {GUMBO_TAG_HTML, GUMBO_TAG_BODY})) {
        return false; // Some pages hide until a script has run.
    }
    std::string style = toAsciiLower(attribute(element, "style"));
    std::erase_if(style, isAsciiSpace);
    return style.contains("display:none") || hasAttribute(element, "hidden") ||
           isAnyOf(tag,
                   {GUMBO_TAG_HEAD, GUMBO_TAG_TITLE, GUMBO_TAG_SCRIPT, GUMBO_TAG_STYLE, GUMBO_TAG_SVG, GUMBO_TAG_IFRAME,
                    GUMBO_TAG_NOEMBED, GUMBO_TAG_NOFRAMES, GUMBO_TAG_SELECT, GUMBO_TAG_DATALIST, GUMBO_TAG_TEXTAREA,
                    GUMBO_TAG_BUTTON, GUMBO_TAG_AUDIO, GUMBO_TAG_VIDEO, GUMBO_TAG_CANVAS, GUMBO_TAG_RT, GUMBO_TAG_RP});
}

bool isCell(GumboTag tag) {
    return tag == GUMBO_TAG_TD || tag == GUMBO_TAG_TH;
}

bool isLink(const GumboNode& element) {
    return tagOf(element) == GUMBO_TAG_A && hasAttribute(element, "href");
}

bool holdsData(const GumboNode& table) {
    bool arranges = attribute(table, "role") == "presentation";
    bool hasHead = false;
    std::size_t rows = 0;
    std::size_t cells = 0;
    std::size_t cellBytes = 0;
    std::size_t longestCell = 0;
    walk(table, [&](const GumboNode& node) {
        const GumboTag tag = tagOf(node);
        arranges = arranges || isHeading(tag) || (tag == GUMBO_TAG_TABLE && &node != &table);
        hasHead = hasHead || tag == GUMBO_TAG_TH;
        rows += tag == GUMBO_TAG_TR ? 1 : 0;
        if (isCell(tag)) {
            ++cells;
            cellBytes = 0;
        } else if (isText(node)) {
            cellBytes += trimmed(node.v.text.text).size();
            longestCell = std::max(longestCell, cellBytes);
        }
        return !arranges;
    });
    return !arranges && cells > rows && (hasHead || (rows > 1 && longestCell <= longestDataCell));
}

/// Program code is marked up or has a class. Other preformatted text is often a whole mail or notice.
bool holdsCode(const GumboNode& pre) {
    bool marked = hasAttribute(pre, "class") && !attribute(pre, "class").starts_with("moz-");
    walk(pre, [&](const GumboNode& node) {
        marked = marked || isAnyOf(tagOf(node), {GUMBO_TAG_CODE, GUMBO_TAG_SPAN});
        return !marked && (&node == &pre || tagOf(node) != GUMBO_TAG_PRE);
    });
    return marked;
}

/// How text is taken in the box that is open.
struct Setting {
    std::size_t box = 0;
    BlockKind kind = BlockKind::Paragraph;
    bool preformatted = false;
    bool inDataTable = false;
    bool inRow = false;
};

BlockKind kindOf(const GumboNode& element, const Setting& setting) {
    const GumboTag tag = tagOf(element);
    const std::string classes = ' ' + std::string(attribute(element, "class")) + ' ';
    if (setting.kind == BlockKind::Quotation || tag == GUMBO_TAG_BLOCKQUOTE || isListed("gmail_quote", classes) ||
        isListed("yahoo_quoted", classes)) {
        return BlockKind::Quotation;
    }
    if (setting.kind == BlockKind::Signature || isListed("gmail_signature", classes) ||
        isListed("moz-signature", classes)) {
        return BlockKind::Signature;
    }
    if (setting.inRow || (tag == GUMBO_TAG_PRE && holdsCode(element))) {
        return BlockKind::Table;
    }
    return isHeading(tag) ? BlockKind::Heading : setting.kind;
}

class Outliner {
public:
    bool enter(const GumboNode& node) {
        if (isText(node)) {
            addText(node.v.text.text);
        }
        if (node.type != GUMBO_NODE_ELEMENT || isInvisible(node)) {
            return false;
        }
        const GumboTag tag = tagOf(node);
        if (isBlock(tag) && !settings_.back().inRow) {
            openBox(node);
        } else if (isBlock(tag)) {
            separate(' ');
        } else if (tag == GUMBO_TAG_BR) {
            breakLine();
        } else if (tag == GUMBO_TAG_TIME) {
            outline_.times.push_back({&node, settings_.back().box});
        } else if (isLink(node)) {
            ++openLinks_;
            ++outline_.boxes[settings_.back().box].links;
        }
        return true;
    }

    void leave(const GumboNode& element) {
        if (outline_.boxes[settings_.back().box].element == &element) {
            endPassage();
            settings_.pop_back();
        } else if (isCell(tagOf(element))) {
            dropLastSpace();
            text_ += '\t';
        } else if (isBlock(tagOf(element))) {
            separate(' ');
        } else if (isLink(element)) {
            --openLinks_;
        }
    }

    [[nodiscard]] Outline take() && { return std::move(outline_); }

private:
    void openBox(const GumboNode& element) {
        endPassage();
        const GumboTag tag = tagOf(element);
        Setting setting = settings_.back();
        outline_.boxes.push_back({&element, setting.box});
        setting.box = outline_.boxes.size() - 1;
        setting.preformatted = setting.preformatted || tag == GUMBO_TAG_PRE;
        setting.inDataTable = tag == GUMBO_TAG_TABLE ? holdsData(element) : setting.inDataTable;
        setting.inRow = setting.inDataTable && tag == GUMBO_TAG_TR;
        setting.kind = kindOf(element, setting);
        settings_.push_back(setting);
    }

    void addText(std::string_view text) {
        const std::size_t before = text_.size();
        for (const char byte : text) {
            if (isAsciiSpace(byte) && !settings_.back().preformatted) {
                separate(' ');
            } else {
                text_ += byte;
            }
        }
        linkBytes_ += openLinks_ > 0 ? text_.size() - before : 0;
    }

    void separate(char space) {
        if (!text_.empty() && !isAsciiSpace(text_.back())) {
            text_ += space;
        }
    }

    void dropLastSpace() {
        if (text_.ends_with(' ')) {
            text_.pop_back();
        }
    }

    void breakLine() {
        dropLastSpace();
        if (settings_.back().inRow) {
            separate(' ');
        } else if (text_.ends_with('\n')) {
            endPassage();
        } else {
            text_ += '\n';
        }
    }

    void endPassage() {
        const Setting& setting = settings_.back();
        if (!withoutOuterSpace(text_).empty()) {
            const bool isPlainText = setting.preformatted && setting.kind == BlockKind::Paragraph;
            outline_.passages.push_back(
                {text_, setting.kind, isPlainText, setting.box, std::min(linkBytes_, text_.size())});
        }
        text_.clear();
        linkBytes_ = 0;
    }

    Outline outline_;
    std::vector<Setting> settings_{Setting{}};
    std::string text_;
    std::size_t linkBytes_ = 0;
    int openLinks_ = 0;
};

} // namespace

Outline outlineOf(const HtmlTree& tree) {
    Outliner outliner;
    walk(
        tree.root(), [&](const GumboNode& node) { return outliner.enter(node); },
        [&](const GumboNode& element) { outliner.leave(element); });
    return std::move(outliner).take();
}

} // namespace perigist::reader
