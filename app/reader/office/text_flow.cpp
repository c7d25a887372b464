#include "office/text_flow.h"

#include "text/unicode.h"

#include <algorithm>
#include <utility>

// NOLINTBEGIN(misc-no-recursion): Xml bounds the depth.
namespace perigist::reader::office {
namespace {

/// A line's worth. The file may state any count.
constexpr std::size_t mostSpaces = 80;

/// The first that has text: a new program's choice may be a picture or a symbol where an old one's is a character.
Node chosenAlternative(Node alternatives) {
    return alternatives.find_child(
        [](Node branch) { return !branch.find_node([](Node node) { return localName(node) == "t"; }).empty(); });
}

class Flow {
public:
    Flow(const Markup& markup, DocumentBuilder& builder) : markup_(&markup), builder_(&builder) {}

    void add(Node container) {
        addBlocks(container);
        while (!notes_.empty()) {
            for (const Node note : std::exchange(notes_, {})) {
                addBlocks(note);
            }
        }
    }

private:
    struct Paragraph {
        std::string text;
        std::vector<Node> anchored;
    };

    void addBlocks(Node container) {
        for (const Node node : container) {
            addBlock(node);
        }
    }

    void addBlock(Node node) {
        switch (markup_->roleOf(node)) {
        case Role::Hidden:
            return;
        case Role::Alternatives:
            return addBlocks(chosenAlternative(node));
        case Role::Paragraph:
            return addParagraph(node);
        case Role::Table:
            return cell_ == nullptr ? addTable(node) : addBlocks(node);
        default:
            return addBlocks(node);
        }
    }

    void addParagraph(Node node) {
        Paragraph paragraph;
        gather(node, paragraph);
        if (cell_ != nullptr) {
            *cell_ += paragraph.text + ' ';
        } else {
            const BlockKind kind = markup_->kindOf(node);
            builder_->addBlock(kind, kind == BlockKind::Heading ? collapseSpace(paragraph.text) : paragraph.text);
        }
        for (const Node anchored : paragraph.anchored) {
            addBlock(anchored);
        }
    }

    void gather(Node container, Paragraph& paragraph) {
        std::string& text = paragraph.text;
        for (const Node node : container) {
            switch (markup_->roleOf(node)) {
            case Role::Hidden:
                break;
            case Role::Alternatives:
                gather(chosenAlternative(node), paragraph);
                break;
            case Role::Paragraph:
            case Role::Table:
                paragraph.anchored.push_back(node);
                break;
            case Role::Note:
                notes_.push_back(node);
                break;
            case Role::Text:
                text += textOf(node);
                break;
            case Role::LooseText:
                appendLoose(node.value(), text);
                break;
            case Role::Spaces:
                text.append(std::min(numberIn(attribute(node, "c")).value_or(1), mostSpaces), ' ');
                break;
            case Role::Tab:
                text += '\t';
                break;
            case Role::LineBreak:
                text += '\n';
                break;
            case Role::Hyphen:
                text += '-';
                break;
            default:
                gather(node, paragraph);
            }
        }
    }

    static void appendLoose(std::string_view loose, std::string& text) {
        for (const char letter : loose) {
            if (!isAsciiSpace(letter)) {
                text += letter;
            } else if (!text.ends_with(' ')) {
                text += ' ';
            }
        }
    }

    void addTable(Node table) {
        std::vector<Node> rows;
        collect(table, Role::Row, rows);
        for (const Node row : rows) {
            std::vector<Node> cells;
            collect(row, Role::Cell, cells);
            if (rows.size() == 1 && cells.size() == 1) { // Only a border around ordinary text.
                return addBlocks(cells[0]);
            }
            std::vector<std::string> texts;
            for (const Node cell : cells) {
                cell_ = &texts.emplace_back();
                addBlocks(cell);
            }
            cell_ = nullptr;
            builder_->addRow(texts);
        }
    }

    /// Rows and cells can be wrapped in groups and in content controls.
    void collect(Node container, Role wanted, std::vector<Node>& found) const {
        for (const Node node : container) {
            if (const Role role = markup_->roleOf(node); role == wanted) {
                found.push_back(node);
            } else if (role == Role::Container) {
                collect(node, wanted, found);
            }
        }
    }

    const Markup* markup_;
    DocumentBuilder* builder_;
    std::string* cell_ = nullptr; ///< Takes the paragraphs while a table is read.
    std::vector<Node> notes_;
};

} // namespace

Role roleIn(const RolesByName& roles, Node node) {
    const auto found = roles.find(localName(node));
    return found == roles.end() ? Role::Container : found->second;
}

void addFlow(Node container, const Markup& markup, DocumentBuilder& builder) {
    Flow(markup, builder).add(container);
}

} // namespace perigist::reader::office
// NOLINTEND(misc-no-recursion)
