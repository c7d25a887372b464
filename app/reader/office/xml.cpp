#include "office/xml.h"

#include "core/error.h"

#include <new>

namespace perigist::reader::office {
namespace {

/// A table in a table takes three levels and a text box about ten, so real documents stay far below this.
constexpr int deepestElement = 256;

struct DepthCheck : pugi::xml_tree_walker {
    bool for_each(Node& /*node*/) override { return depth() <= deepestElement; }
};

std::string_view withoutPrefix(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

} // namespace

Xml::Xml(std::string bytes, const std::string& kind) : bytes_(std::move(bytes)) {
    // A space between two words can be all the text of an element.
    const pugi::xml_parse_result result =
        document_.load_buffer_inplace(bytes_.data(), bytes_.size(), pugi::parse_default | pugi::parse_ws_pcdata);
    if (result.status == pugi::status_out_of_memory) {
        throw std::bad_alloc();
    }
    if (!result) {
        throw Error(Fault::DamagedFile, {kind});
    }
    if (DepthCheck check; !document_.traverse(check)) {
        throw Error(Fault::NestedTooDeep, {std::to_string(deepestElement)});
    }
}

std::string_view localName(Node node) {
    return withoutPrefix(node.name());
}

Node child(Node parent, std::string_view name) {
    return parent.find_child([name](Node node) { return localName(node) == name; });
}

std::vector<Node> children(Node parent, std::string_view name) {
    std::vector<Node> found;
    for (const Node node : parent) {
        if (localName(node) == name) {
            found.push_back(node);
        }
    }
    return found;
}

std::vector<Node> descendants(Node ancestor, std::string_view name) {
    std::vector<Node> found;
    ancestor.find_node([&](Node node) {
        if (localName(node) == name) {
            found.push_back(node);
        }
        return false;
    });
    return found;
}

std::string_view attribute(Node element, std::string_view name) {
    return element.find_attribute([name](pugi::xml_attribute one) { return withoutPrefix(one.name()) == name; })
        .value();
}

std::string_view prefixedAttribute(Node element, std::string_view name) {
    const auto matches = [name](pugi::xml_attribute one) {
        return one.name() != name && withoutPrefix(one.name()) == name;
    };
    return element.find_attribute(matches).value();
}

std::string textOf(Node element) {
    std::string text;
    for (const Node node : element) {
        text += node.value();
    }
    return text;
}

} // namespace perigist::reader::office
