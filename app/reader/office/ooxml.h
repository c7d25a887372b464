#pragma once

// What DOCX, PPTX and XLSX files have in common.

#include "office/package.h"
#include "office/text_flow.h"

namespace perigist::reader::office {

/// The links from one part to others. A type is the last step of its address, such as "styles".
class Relationships {
public:
    /// An empty `part` is the package itself.
    Relationships(Package& package, std::string_view part);

    /// The part that an element's "r:id" leads to. Empty if there is none.
    [[nodiscard]] std::string targetOf(Node element) const;
    [[nodiscard]] std::vector<std::string> allOfType(std::string_view type) const;
    /// Empty if there is none.
    [[nodiscard]] std::string firstOfType(std::string_view type) const;

private:
    std::unordered_map<std::string, std::string> byId_;
    std::vector<std::pair<std::string, std::string>> byType_;
};

/// An open file with its main part, and the document that is made of it, which starts with its title and dates.
struct Ooxml {
    /// `rootName` is the element that the main part of this kind of file has. Throws Encrypted or DamagedFile.
    Ooxml(Input& input, std::string kind, std::string_view rootName);

    /// Adds the text of the SmartArt that a part shows.
    void addDiagrams(const Relationships& ofPart);

    Package package;
    Relationships packageLinks;
    std::string mainPart;
    Xml main;
    Relationships links; ///< Of the main part.
    DocumentBuilder builder;
};

/// For DrawingML, in which slides and diagrams are written.
[[nodiscard]] Role drawingRole(Node node);

} // namespace perigist::reader::office
