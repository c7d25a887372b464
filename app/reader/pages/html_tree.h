#pragma once

#include <gumbo.h>

#include <algorithm>
#include <memory_resource>
#include <string>
#include <string_view>
#include <vector>

namespace perigist::reader {

/// Parsed HTML or XHTML.
class HtmlTree {
public:
    /// Takes UTF-8. Throws NestedTooDeep and TooLarge.
    explicit HtmlTree(std::string_view html);

    [[nodiscard]] const GumboNode& root() const { return *root_; }

private:
    std::string source_;
    std::pmr::monotonic_buffer_resource memory_; ///< Gumbo's own way of freeing a tree is slow and recursive.
    const GumboNode* root_ = nullptr;
};

[[nodiscard]] inline bool isText(const GumboNode& node) {
    return node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE || node.type == GUMBO_NODE_CDATA;
}

/// GUMBO_TAG_LAST for what is not an element.
[[nodiscard]] inline GumboTag tagOf(const GumboNode& node) {
    return node.type == GUMBO_NODE_ELEMENT ? node.v.element.tag : GUMBO_TAG_LAST;
}

[[nodiscard]] inline bool isAnyOf(GumboTag tag, std::initializer_list<GumboTag> tags) {
    return std::ranges::find(tags, tag) != tags.end();
}

[[nodiscard]] inline bool isHeading(GumboTag tag) {
    return tag >= GUMBO_TAG_H1 && tag <= GUMBO_TAG_H6;
}

/// Whether a browser sets the element on lines of its own.
[[nodiscard]] bool isBlock(GumboTag tag);

/// Empty if the element has none of that name.
[[nodiscard]] std::string_view attribute(const GumboNode& element, const char* name);
[[nodiscard]] bool hasAttribute(const GumboNode& element, const char* name);

/// All the text in a node, as it stands.
[[nodiscard]] std::string textIn(const GumboNode& node);

/// Visits a node and all in it in order, without recursion. If `enter` returns true for an element, its children
/// follow, and then `leave`.
template <typename Enter, typename Leave>
void walk(const GumboNode& top, Enter enter, Leave leave) {
    std::vector<std::pair<const GumboNode*, unsigned>> open;
    const auto visit = [&](const GumboNode& node) {
        if (enter(node) && node.type == GUMBO_NODE_ELEMENT) {
            open.emplace_back(&node, 0);
        }
    };
    for (visit(top); !open.empty();) {
        auto& [element, next] = open.back();
        if (const GumboVector& children = element->v.element.children; next < children.length) {
            visit(*static_cast<const GumboNode*>(children.data[next++]));
        } else {
            leave(*element);
            open.pop_back();
        }
    }
}

template <typename Enter>
void walk(const GumboNode& top, Enter enter) {
    walk(top, enter, [](const GumboNode&) {});
}

} // namespace perigist::reader
