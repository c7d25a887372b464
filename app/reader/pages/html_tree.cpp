#include "pages/html_tree.h"

#include "core/error.h"
#include "core/file.h"
#include "core/strings.h"

namespace perigist::reader {
namespace {

/// Gumbo's time for each tag grows with the depth. Pages that forget their end tags reach some hundreds.
constexpr int deepestNesting = 5000;

bool isVoid(GumboTag tag) {
    return isAnyOf(tag, {GUMBO_TAG_AREA, GUMBO_TAG_BASE, GUMBO_TAG_BR, GUMBO_TAG_COL, GUMBO_TAG_EMBED, GUMBO_TAG_HR,
                         GUMBO_TAG_IMG, GUMBO_TAG_INPUT, GUMBO_TAG_LINK, GUMBO_TAG_META, GUMBO_TAG_PARAM,
                         GUMBO_TAG_SOURCE, GUMBO_TAG_TRACK, GUMBO_TAG_WBR});
}

/// Estimates the depth from the tags alone, so that the parser is spared what it would take minutes for.
class DepthGauge {
public:
    void pass(GumboTag tag, bool isEnd) {
        const bool endsItself = isAnyOf(tag, {GUMBO_TAG_P, GUMBO_TAG_LI, GUMBO_TAG_DT, GUMBO_TAG_DD, GUMBO_TAG_TR,
                                              GUMBO_TAG_TD, GUMBO_TAG_TH, GUMBO_TAG_OPTION, GUMBO_TAG_A});
        if (endsItself || (isEnd && isBlock(tag))) {
            inlines_ = 0;
        }
        if (!endsItself) {
            int& depth = isBlock(tag) ? blocks_ : inlines_;
            depth = std::max(0, depth + (isEnd ? -1 : 1));
        }
        if (blocks_ + inlines_ > deepestNesting) {
            throw Error(Fault::NestedTooDeep, {std::to_string(deepestNesting)});
        }
    }

private:
    int blocks_ = 0;
    int inlines_ = 0;
};

/// The ">" that ends a tag, and is not in a quoted value.
std::size_t tagEnd(std::string_view html, std::size_t at) {
    for (; at < html.size() && html[at] != '>'; ++at) {
        if ((html[at] == '"' || html[at] == '\'') && html[at - 1] == '=') {
            at = std::min(html.find(html[at], at + 1), html.size() - 1);
        }
    }
    return at;
}

/// Gives each self-closed element an end tag. HTML takes XHTML's <title/> as a start tag, and all after it as a title.
std::string withEndTags(std::string_view html) {
    std::string mended;
    std::size_t copied = 0;
    DepthGauge gauge;
    GumboTag code = GUMBO_TAG_LAST; // The script or style sheet that is open, in which nothing is a tag.
    for (std::size_t at = html.find('<'); at < html.size(); at = html.find('<', at)) {
        const std::string_view rest = html.substr(++at);
        if (code == GUMBO_TAG_LAST && rest.starts_with("!--")) {
            at = html.find("-->", at);
            continue;
        }
        const bool isEnd = rest.starts_with('/');
        at += isEnd ? 1 : 0;
        if (at == html.size() || !isAsciiLetter(html[at])) {
            continue;
        }
        const std::string_view name = html.substr(at, html.find_first_of(" \t\r\n/<>", at) - at);
        const GumboTag tag = gumbo_tagn_enum(name.data(), static_cast<unsigned>(name.size()));
        if (code != GUMBO_TAG_LAST) {
            code = isEnd && tag == code ? GUMBO_TAG_LAST : code;
            continue;
        }
        at = tagEnd(html, at);
        if (at == html.size() || isVoid(tag)) {
            continue;
        }
        if (html[at - 1] == '/') {
            mended.append(html.substr(copied, at - 1 - copied)).append("></").append(name);
            copied = at;
        } else if (!isEnd && isAnyOf(tag, {GUMBO_TAG_SCRIPT, GUMBO_TAG_STYLE})) {
            code = tag;
        } else {
            gauge.pass(tag, isEnd);
        }
    }
    return mended.append(html.substr(copied));
}

} // namespace

HtmlTree::HtmlTree(std::string_view html) {
    checkSize(html.size());
    source_ = withEndTags(html);
    GumboOptions options = kGumboDefaultOptions;
    options.userdata = &memory_;
    options.allocator = [](void* memory, std::size_t size) {
        return static_cast<std::pmr::monotonic_buffer_resource*>(memory)->allocate(size, alignof(void*));
    };
    options.deallocator = [](void*, void*) {};
    options.max_errors = 0; // Each would hold a copy of the list of open elements.
    root_ = gumbo_parse_with_options(&options, source_.data(), source_.size())->root;
}

bool isBlock(GumboTag tag) {
    return isHeading(tag) ||
           isAnyOf(tag,
                   {GUMBO_TAG_P,      GUMBO_TAG_DIV,     GUMBO_TAG_LI,       GUMBO_TAG_TD,         GUMBO_TAG_TH,
                    GUMBO_TAG_TR,     GUMBO_TAG_ADDRESS, GUMBO_TAG_ARTICLE,  GUMBO_TAG_ASIDE,      GUMBO_TAG_BLOCKQUOTE,
                    GUMBO_TAG_BODY,   GUMBO_TAG_CAPTION, GUMBO_TAG_CENTER,   GUMBO_TAG_DD,         GUMBO_TAG_DETAILS,
                    GUMBO_TAG_DL,     GUMBO_TAG_DT,      GUMBO_TAG_FIELDSET, GUMBO_TAG_FIGCAPTION, GUMBO_TAG_FIGURE,
                    GUMBO_TAG_FOOTER, GUMBO_TAG_FORM,    GUMBO_TAG_HEADER,   GUMBO_TAG_HR,         GUMBO_TAG_HTML,
                    GUMBO_TAG_LEGEND, GUMBO_TAG_MAIN,    GUMBO_TAG_MENU,     GUMBO_TAG_NAV,        GUMBO_TAG_NOSCRIPT,
                    GUMBO_TAG_OL,     GUMBO_TAG_PRE,     GUMBO_TAG_SECTION,  GUMBO_TAG_SUMMARY,    GUMBO_TAG_TABLE,
                    GUMBO_TAG_UL});
}

std::string_view attribute(const GumboNode& element, const char* name) {
    const GumboAttribute* found = gumbo_get_attribute(&element.v.element.attributes, name);
    return found != nullptr ? found->value : "";
}

bool hasAttribute(const GumboNode& element, const char* name) {
    return gumbo_get_attribute(&element.v.element.attributes, name) != nullptr;
}

std::string textIn(const GumboNode& node) {
    std::string text;
    walk(node, [&](const GumboNode& inner) {
        text += isText(inner) ? inner.v.text.text : "";
        return true;
    });
    return text;
}

} // namespace perigist::reader
