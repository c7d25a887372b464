#include "office/package.h"
#include "readers.h"
#include "text/decoding.h"

#include <algorithm>
#include <array>

namespace perigist::reader {
namespace {

using namespace office;

/// These scramble embedded fonts, and leave the text readable.
constexpr std::array<std::string_view, 2> fontObfuscations{"http://www.idpf.org/2008/embedding",
                                                           "http://ns.adobe.com/pdf/enc#RC"};

bool hasDrm(Package& package) {
    const Xml encryption = package.optionalXml("META-INF/encryption.xml");
    return std::ranges::any_of(descendants(encryption.root(), "EncryptedData"), [](Node data) {
        return !std::ranges::contains(fontObfuscations, attribute(child(data, "EncryptionMethod"), "Algorithm"));
    });
}

void offerMetadata(Node metadata, DocumentBuilder& builder) {
    for (const Node title : descendants(metadata, "title")) {
        builder.offerTitle(textOf(title));
    }
    std::vector<Node> dates = descendants(metadata, "date");
    std::ranges::stable_partition(dates, [](Node date) { return attribute(date, "event") != "modification"; });
    for (const std::string_view property : {"dcterms:created", "dcterms:modified"}) {
        std::ranges::copy_if(descendants(metadata, "meta"), std::back_inserter(dates),
                             [property](Node meta) { return attribute(meta, "property") == property; });
    }
    for (const Node date : dates) {
        builder.offerDate(textOf(date), DateOrigin::FileMetadata);
    }
}

/// The links to the chapters, in reading order. A spine can also list pictures.
std::vector<std::string_view> chaptersOf(Node publication) {
    std::unordered_map<std::string_view, std::string_view> links;
    for (const Node item : children(child(publication, "manifest"), "item")) {
        const std::string_view type = attribute(item, "media-type");
        if (!type.starts_with("image/") || type.ends_with("+xml")) {
            links.emplace(attribute(item, "id"), attribute(item, "href"));
        }
    }
    std::vector<std::string_view> chapters;
    for (const Node reference : children(child(publication, "spine"), "itemref")) {
        if (const auto link = links.extract(attribute(reference, "idref"))) {
            chapters.push_back(link.mapped());
        }
    }
    return chapters;
}

} // namespace

void readEpub(Input& input) {
    Package package(input, "EPUB");
    if (hasDrm(package)) {
        throw Error(Fault::Encrypted);
    }
    const Xml container = package.xml("META-INF/container.xml");
    const std::string part =
        resolveLink({}, attribute(child(child(container.root(), "rootfiles"), "rootfile"), "full-path"));
    const Xml publication = package.xml(part);

    DocumentBuilder builder;
    offerMetadata(child(publication.root(), "metadata"), builder);
    for (const std::string_view link : chaptersOf(publication.root())) {
        addHtml(decodeText(package.read(resolveLink(part, link))), builder);
    }
    input.give(std::move(builder));
}

} // namespace perigist::reader
