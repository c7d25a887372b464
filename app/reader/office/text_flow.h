#pragma once

#include "formats/document_builder.h"
#include "office/xml.h"

#include <functional>
#include <unordered_map>

namespace perigist::reader::office {

/// What a node means for the text.
enum class Role : std::uint8_t {
    Container, ///< Only what is inside it matters.
    Hidden,
    Alternatives, ///< The same content for new programs and for old ones.
    Paragraph,
    Table,
    Row,
    Cell,
    Note,      ///< A footnote written where it is cited. It goes to the end.
    Text,      ///< An element whose text counts as it stands.
    LooseText, ///< A text node, in which any run of white space is one space.
    Spaces,
    Tab,
    LineBreak,
    Hyphen,
};

using RolesByName = std::unordered_map<std::string_view, Role>;

/// A node that is not listed is a container.
[[nodiscard]] Role roleIn(const RolesByName& roles, Node node);

/// How one format marks up its text.
struct Markup {
    std::function<Role(Node)> roleOf;
    std::function<BlockKind(Node paragraph)> kindOf = [](Node /*paragraph*/) { return BlockKind::Paragraph; };
};

/// Adds the paragraphs and tables inside a node. A text box follows the paragraph that it is anchored in, and a table
/// inside another is part of its cell.
void addFlow(Node container, const Markup& markup, DocumentBuilder& builder);

} // namespace perigist::reader::office
