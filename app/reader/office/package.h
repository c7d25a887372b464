#pragma once

#include "input.h"
#include "office/xml.h"

#include <memory>
#include <unordered_map>

struct zip;

namespace perigist::reader::office {

/// An input that is a ZIP file. All that is unpacked counts towards the input's limit.
class Package {
public:
    struct Entry {
        std::string name; ///< In UTF-8, with forward slashes. A folder's ends in one.
        std::uint64_t index = 0;
        std::uint64_t statedSize = 0;
        bool encrypted = false;
        std::optional<Date> modified;
    };

    /// `kind` names the format for a DamagedFile fault, such as "DOCX".
    Package(Input& input, std::string kind);

    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    /// Throws Encrypted, TooLarge, UnpacksTooLarge or DamagedFile.
    [[nodiscard]] std::string unpack(const Entry& entry);

    /// These find a part by its path, in any letter case and with any percent escapes. A missing one is damage.
    [[nodiscard]] std::string read(std::string_view part);
    [[nodiscard]] Xml xml(std::string_view part) { return {read(part), kind_}; }
    [[nodiscard]] Xml optionalXml(std::string_view part) { return find(part) != nullptr ? xml(part) : Xml(); }

    /// Throws DamagedFile unless the condition holds.
    void require(bool condition) const;

private:
    [[nodiscard]] const Entry* find(std::string_view part) const;

    Input* input_;
    std::string kind_;
    std::unique_ptr<zip, void (*)(zip*)> zip_;
    std::vector<Entry> entries_;
    std::unordered_map<std::string, std::size_t> places_; ///< In entries_, by name and by its plain spelling.
};

/// The path of the part that a relative or absolute link in the part `base` leads to.
[[nodiscard]] std::string resolveLink(std::string_view base, std::string_view link);

/// Takes the title and dates from the properties of an OOXML or OpenDocument file, if they are there and sound.
void offerProperties(Package& package, std::string_view part, DocumentBuilder& builder);

} // namespace perigist::reader::office
