#include "office/ooxml.h"
#include "readers.h"

namespace perigist::reader {
namespace {

using namespace office;

std::string_view placeholderType(Node shape) {
    return attribute(child(child(child(shape, "nvSpPr"), "nvPr"), "ph"), "type");
}

bool isTitle(std::string_view placeholder) {
    return placeholder == "title" || placeholder == "ctrTitle";
}

/// What is repeated on every slide.
bool isMargin(std::string_view placeholder) {
    return placeholder == "sldNum" || placeholder == "dt" || placeholder == "ftr" || placeholder == "hdr";
}

Role roleInBody(Node node) {
    const std::string_view placeholder = localName(node) == "sp" ? placeholderType(node) : std::string_view();
    return isTitle(placeholder) || isMargin(placeholder) ? Role::Hidden : drawingRole(node);
}

Role roleInTitle(Node node) {
    const std::string_view name = localName(node);
    return name == "tbl" || (name == "sp" && !isTitle(placeholderType(node))) ? Role::Hidden : drawingRole(node);
}

/// Shapes are listed from back to front, so the title can be anywhere among them, and takes a pass of its own.
void addSlide(const Xml& slide, DocumentBuilder& builder) {
    const Node content = child(slide.root(), "cSld");
    addFlow(content, {roleInTitle, [](Node /*paragraph*/) { return BlockKind::Heading; }}, builder);
    addFlow(content, {roleInBody}, builder);
}

} // namespace

void readPptx(Input& input) {
    Ooxml file(input, "PPTX", "presentation");
    for (const Node slide : children(child(file.main.root(), "sldIdLst"), "sldId")) {
        const std::string part = file.links.targetOf(slide);
        addSlide(file.package.xml(part), file.builder);
        const Relationships links(file.package, part);
        file.addDiagrams(links);
        addSlide(file.package.optionalXml(links.firstOfType("notesSlide")), file.builder);
    }
    input.give(std::move(file.builder));
}

} // namespace perigist::reader
