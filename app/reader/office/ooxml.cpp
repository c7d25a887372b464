#include "office/ooxml.h"

#include "core/strings.h"

namespace perigist::reader::office {
namespace {

/// Office puts an encrypted package into an OLE container, whose directory has the stream's name in UTF-16.
Input& unlessEncrypted(Input& input) {
    using namespace std::string_view_literals;
    constexpr std::string_view oleSignature = "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1";
    constexpr std::string_view streamName = "E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e\0"sv;
    if (input.bytes().starts_with(oleSignature) && input.bytes().find(streamName) != std::string_view::npos) {
        throw Error(Fault::Encrypted);
    }
    return input;
}

} // namespace

Relationships::Relationships(Package& package, std::string_view part) {
    const std::size_t name = part.rfind('/') + 1;
    const Xml xml =
        package.optionalXml(std::string(part.substr(0, name)) + "_rels/" + std::string(part.substr(name)) + ".rels");
    for (const Node link : children(xml.root(), "Relationship")) {
        if (attribute(link, "TargetMode") != "External") {
            const std::string target = resolveLink(part, attribute(link, "Target"));
            byId_.emplace(attribute(link, "Id"), target);
            byType_.emplace_back(split(attribute(link, "Type"), '/').back(), target);
        }
    }
}

std::string Relationships::targetOf(Node element) const {
    const auto found = byId_.find(std::string(prefixedAttribute(element, "id")));
    return found == byId_.end() ? std::string() : found->second;
}

std::vector<std::string> Relationships::allOfType(std::string_view type) const {
    std::vector<std::string> targets;
    for (const auto& [itsType, target] : byType_) {
        if (itsType == type) {
            targets.push_back(target);
        }
    }
    return targets;
}

std::string Relationships::firstOfType(std::string_view type) const {
    const std::vector<std::string> targets = allOfType(type);
    return targets.empty() ? std::string() : targets.front();
}

Ooxml::Ooxml(Input& input, std::string kind, std::string_view rootName)
    : package(unlessEncrypted(input), std::move(kind)), packageLinks(package, {}),
      mainPart(packageLinks.firstOfType("officeDocument")), main(package.xml(mainPart)), links(package, mainPart) {
    package.require(localName(main.root()) == rootName);
    const std::string properties = packageLinks.firstOfType("core-properties");
    offerProperties(package, properties.empty() ? "docProps/core.xml" : properties, builder);
}

void Ooxml::addDiagrams(const Relationships& ofPart) {
    for (const std::string& part : ofPart.allOfType("diagramData")) {
        addFlow(package.optionalXml(part).root(), {drawingRole}, builder);
    }
}

Role drawingRole(Node node) {
    static const RolesByName roles{
        {"p", Role::Paragraph}, {"t", Role::Text},     {"br", Role::LineBreak},
        {"tbl", Role::Table},   {"tr", Role::Row},     {"tc", Role::Cell},
        {"pPr", Role::Hidden},  {"rPr", Role::Hidden}, {"AlternateContent", Role::Alternatives},
    };
    const bool slideNumber = localName(node) == "fld" && attribute(node, "type") == "slidenum";
    return slideNumber ? Role::Hidden : roleIn(roles, node);
}

} // namespace perigist::reader::office
