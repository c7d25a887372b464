#include "office/package.h"
#include "office/text_flow.h"
#include "readers.h"
#include "style_names.h"

namespace perigist::reader {
namespace {

using namespace office;

Role roleOf(Node node) {
    static const RolesByName roles{
        {"", Role::LooseText},
        {"p", Role::Paragraph},
        {"h", Role::Paragraph},
        {"s", Role::Spaces},
        {"tab", Role::Tab},
        {"line-break", Role::LineBreak},
        {"table", Role::Table},
        {"table-row", Role::Row},
        {"table-cell", Role::Cell},
        {"covered-table-cell", Role::Cell},
        {"note", Role::Note},
        {"tracked-changes", Role::Hidden}, // It keeps what was deleted. What was inserted is in the text.
        {"annotation", Role::Note},
        {"ruby-text", Role::Hidden},
        {"number", Role::Hidden}, // Of a heading or an item, with no space after it.
        {"script", Role::Hidden},
        {"binary-data", Role::Hidden},
        {"object", Role::Hidden},
        {"desc", Role::Hidden},
    };
    const std::string_view name = localName(node);
    // A picture's title is not shown, but a field with the document's title has the same local name.
    const bool pictureTitle = name == "title" && !attribute(node.parent(), "anchor-type").empty();
    const bool hiddenSection = name == "section" && attribute(node, "display") == "none";
    const bool byline = localName(node.parent()) == "annotation" && name != "p" && name != "list";
    return pictureTitle || hiddenSection || byline ? Role::Hidden : roleIn(roles, node);
}

/// A paragraph with any formatting of its own has an automatic style, whose parent is the style that the writer chose.
class Styles {
public:
    explicit Styles(Node content) {
        for (const Node style : children(child(content, "automatic-styles"), "style")) {
            parents_.emplace(attribute(style, "name"), attribute(style, "parent-style-name"));
        }
    }

    [[nodiscard]] BlockKind kindOf(Node paragraph) const {
        if (localName(paragraph) == "h") {
            return BlockKind::Heading;
        }
        const std::string_view style = attribute(paragraph, "style-name");
        const auto parent = parents_.find(style);
        return kindOfStyleName(parent == parents_.end() ? style : parent->second).value_or(BlockKind::Paragraph);
    }

private:
    std::unordered_map<std::string_view, std::string_view> parents_;
};

} // namespace

void readOdt(Input& input) {
    Package package(input, "ODT");
    if (!descendants(package.optionalXml("META-INF/manifest.xml").root(), "encryption-data").empty()) {
        throw Error(Fault::Encrypted);
    }
    const Xml content = package.xml("content.xml");
    const Node text = child(child(content.root(), "body"), "text");
    package.require(!text.empty());

    DocumentBuilder builder;
    offerProperties(package, "meta.xml", builder);
    const Styles styles(content.root());
    addFlow(text, {roleOf, [&styles](Node paragraph) { return styles.kindOf(paragraph); }}, builder);
    input.give(std::move(builder));
}

} // namespace perigist::reader
