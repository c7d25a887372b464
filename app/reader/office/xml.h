#pragma once

// Names are matched without their prefixes, as producers choose their own, and Strict OOXML has other namespaces.

#include <pugixml.hpp>

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace perigist::reader::office {

using Node = pugi::xml_node;

/// A parsed part of a package, shallow enough to walk by recursion. Its nodes and their texts live as long as it does.
class Xml {
public:
    /// Stands for a part that is not there: every search in it finds nothing.
    Xml() = default;
    /// Throws NestedTooDeep, or DamagedFile with `kind` as its fact.
    Xml(std::string bytes, const std::string& kind);
    Xml(const Xml&) = delete;
    Xml& operator=(const Xml&) = delete;

    [[nodiscard]] Node root() const { return document_.document_element(); }

private:
    std::string bytes_; ///< Parsed in place.
    pugi::xml_document document_;
};

/// Empty for text.
[[nodiscard]] std::string_view localName(Node node);

/// The first of that name, or else a null node, which is safe to search further.
[[nodiscard]] Node child(Node parent, std::string_view name);
[[nodiscard]] std::vector<Node> children(Node parent, std::string_view name);
/// At any depth, in the order of the document.
[[nodiscard]] std::vector<Node> descendants(Node ancestor, std::string_view name);

/// Empty if there is none.
[[nodiscard]] std::string_view attribute(Node element, std::string_view name);
/// Passes over one without a prefix: a slide has both "id" and "r:id".
[[nodiscard]] std::string_view prefixedAttribute(Node element, std::string_view name);

/// The text directly inside an element.
[[nodiscard]] std::string textOf(Node element);

/// Nothing unless the whole value is such a number.
template <typename T = std::size_t>
[[nodiscard]] std::optional<T> numberIn(std::string_view value) {
    T number{};
    const auto [end, failure] = std::from_chars(value.data(), value.data() + value.size(), number);
    return failure == std::errc() && end == value.data() + value.size() ? std::optional(number) : std::nullopt;
}

[[nodiscard]] inline bool isTrue(std::string_view value) {
    return value == "1" || value == "true" || value == "on";
}

} // namespace perigist::reader::office
