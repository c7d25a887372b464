#include "office/ooxml.h"
#include "readers.h"
#include "style_names.h"

namespace perigist::reader {
namespace {

using namespace office;

/// Styles are based on one another a few deep, but a damaged file can have a circle.
constexpr int longestStyleChain = 16;
/// Levels 0 to 8 are headings.
constexpr std::size_t bodyTextLevel = 9;

std::string_view setting(Node properties, std::string_view name) {
    return attribute(child(properties, name), "val");
}

std::optional<BlockKind> kindByOutlineLevel(Node paragraphOrStyle) {
    if (const std::optional<std::size_t> level = numberIn(setting(child(paragraphOrStyle, "pPr"), "outlineLvl"))) {
        return *level < bodyTextLevel ? BlockKind::Heading : BlockKind::Paragraph;
    }
    return std::nullopt;
}

class WordStyles {
public:
    explicit WordStyles(Node styles) {
        for (const Node style : children(styles, "style")) {
            const std::optional<BlockKind> named = kindOfStyleName(setting(style, "name"));
            byId_.emplace(attribute(style, "styleId"),
                          Style{named ? named : kindByOutlineLevel(style), setting(style, "basedOn")});
        }
    }

    [[nodiscard]] BlockKind kindOf(Node paragraph) const {
        std::optional<BlockKind> kind = kindByOutlineLevel(paragraph);
        std::string_view id = setting(child(paragraph, "pPr"), "pStyle");
        for (int step = 0; !kind && !id.empty() && step < longestStyleChain; ++step) {
            // Word knows its own styles even if the file does not define them.
            const auto found = byId_.find(id);
            const Style style = found == byId_.end() ? Style{kindOfStyleName(id)} : found->second;
            kind = style.kind;
            id = style.basedOn;
        }
        return kind.value_or(BlockKind::Paragraph);
    }

private:
    struct Style {
        std::optional<BlockKind> kind;
        std::string_view basedOn;
    };

    std::unordered_map<std::string_view, Style> byId_;
};

bool isHiddenRun(Node run) {
    const Node vanish = child(child(run, "rPr"), "vanish");
    return !vanish.empty() && (attribute(vanish, "val").empty() || isTrue(attribute(vanish, "val")));
}

/// Such as the line above the notes, or "continued on the next page".
bool isSeparator(Node note) {
    const std::string_view type = attribute(note, "type");
    return !type.empty() && type != "normal";
}

/// Field codes need no rule, as they are not in a "t".
Role wordRoleOf(Node node) {
    static const RolesByName roles{
        {"p", Role::Paragraph},
        {"t", Role::Text},
        {"tab", Role::Tab},
        {"ptab", Role::Tab},
        {"br", Role::LineBreak},
        {"cr", Role::LineBreak},
        {"noBreakHyphen", Role::Hyphen},
        {"tbl", Role::Table},
        {"tr", Role::Row},
        {"tc", Role::Cell},
        {"AlternateContent", Role::Alternatives},
        {"pPr", Role::Hidden}, // Its tab stops are named like tabs.
        {"rPr", Role::Hidden},
        {"del", Role::Hidden},
        {"moveFrom", Role::Hidden},
        {"rt", Role::Hidden}, // The pronunciation above a word.
    };
    const std::string_view name = localName(node);
    const bool hidden =
        (name == "r" && isHiddenRun(node)) || ((name == "footnote" || name == "endnote") && isSeparator(node));
    return hidden ? Role::Hidden : roleIn(roles, node);
}

} // namespace

void readDocx(Input& input) {
    Ooxml file(input, "DOCX", "document");
    const Xml stylesPart = file.package.optionalXml(file.links.firstOfType("styles"));
    const WordStyles styles(stylesPart.root());
    const Markup markup{wordRoleOf, [&styles](Node paragraph) { return styles.kindOf(paragraph); }};
    addFlow(file.main.root(), markup, file.builder);
    file.addDiagrams(file.links);
    for (const std::string_view notes : {"footnotes", "endnotes"}) {
        addFlow(file.package.optionalXml(file.links.firstOfType(notes)).root(), markup, file.builder);
    }
    input.give(std::move(file.builder));
}

} // namespace perigist::reader
