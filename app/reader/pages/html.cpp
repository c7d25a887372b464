#include "pages/html_article.h"
#include "readers.h"
#include "text/decoding.h"
#include "text/unicode.h"

namespace perigist::reader {
namespace {

/// The names of <meta> elements, in lower case.
constexpr std::string_view publicationNames =
    " article:published_time og:published_time datepublished dc.date.issued dcterms.issued dc.date.created "
    "dcterms.created citation_publication_date citation_date pubdate publishdate publish-date publish_date "
    "publication_date parsely-pub-date sailthru.date date dc.date dcterms.date ";
constexpr std::string_view modificationNames =
    " article:modified_time og:updated_time datemodified dc.date.modified dcterms.modified last-modified ";

/// The encoding that a <meta> element or the XML declaration names, if any.
std::string declaredEncoding(std::string_view bytes) {
    constexpr std::size_t longestName = 40;
    const std::string page = toAsciiLower(bytes);
    for (std::size_t at = page.find('<'); at != std::string::npos;) {
        const std::size_t next = page.find('<', at + 1);
        std::string_view tag = std::string_view(page).substr(at, next - at);
        tag = tag.substr(0, tag.find('>'));
        at = next;
        const bool isXml = tag.starts_with("<?xml");
        const std::size_t key =
            isXml || tag.starts_with("<meta") ? tag.find(isXml ? "encoding" : "charset") : tag.size();
        if (const std::size_t begin = tag.find_first_not_of("= \"'", tag.find('=', key)); begin < tag.size()) {
            const std::string_view value = tag.substr(begin, longestName);
            return std::string(value.substr(0, value.find_first_of("\"'; /")));
        }
    }
    return {};
}

std::string decodePage(std::string_view bytes, const std::string& usualEncoding) {
    if (const std::size_t mark = byteOrderMarkSize(bytes); mark > 0) {
        return toValidUtf8(bytes.substr(mark));
    }
    if (isPlainUtf8(bytes)) {
        return decodeText(std::string(bytes), usualEncoding);
    }
    std::string encoding = declaredEncoding(bytes);
    if (isListed(encoding, " iso-8859-1 latin1 us-ascii ")) {
        encoding = "windows-1252"; // As browsers take them.
    }
    // A declaration of UTF-16 that can be read as ASCII is false.
    std::string text = encoding.starts_with("utf-16") ? "" : convertToUtf8(bytes, encoding);
    return text.empty() ? decodeText(std::string(bytes), usualEncoding) : text;
}

/// The first string under a key. Much JSON-LD is not valid JSON, so no parser is asked.
std::string_view jsonValue(std::string_view json, std::string_view quotedKey) {
    const std::size_t key = json.find(quotedKey);
    const std::size_t quote =
        key == std::string_view::npos ? key : json.find_first_not_of(": \t\r\n", key + quotedKey.size());
    if (quote == std::string_view::npos || json[quote] != '"') {
        return {};
    }
    return json.substr(quote + 1, json.find('"', quote + 1) - quote - 1);
}

/// What a page says about itself.
struct Metadata {
    std::string headline;
    std::string title;
    std::vector<std::string> published;
    std::vector<std::string> modified;

    void addMeta(const GumboNode& meta) {
        const std::string_view content = attribute(meta, "content");
        for (const char* key : {"property", "name", "itemprop", "http-equiv"}) {
            const std::string name = toAsciiLower(attribute(meta, key));
            if (name == "og:title" && headline.empty()) {
                headline = content;
            } else if (isListed(name, publicationNames)) {
                published.emplace_back(content);
            } else if (isListed(name, modificationNames)) {
                modified.emplace_back(content);
            }
        }
    }

    void addTime(const GumboNode& time) {
        const std::string names =
            toAsciiLower(std::string(attribute(time, "class")).append(attribute(time, "itemprop")));
        const auto says = [&](const char* word) { return names.contains(word); };
        (!says("publish") && (says("modif") || says("updat")) ? modified : published)
            .emplace_back(hasAttribute(time, "datetime") ? std::string(attribute(time, "datetime")) : textIn(time));
    }
};

Metadata metadataOf(const HtmlTree& tree) {
    Metadata metadata;
    walk(tree.root(), [&](const GumboNode& node) {
        const GumboTag tag = tagOf(node);
        if (tag == GUMBO_TAG_META) {
            metadata.addMeta(node);
        } else if (tag == GUMBO_TAG_TITLE && metadata.title.empty()) {
            metadata.title = collapseSpace(textIn(node));
        } else if (tag == GUMBO_TAG_SCRIPT && attribute(node, "type") == "application/ld+json") {
            const std::string json = textIn(node);
            metadata.published.emplace_back(jsonValue(json, "\"datePublished\""));
            metadata.modified.emplace_back(jsonValue(json, "\"dateModified\""));
        }
        return tag != GUMBO_TAG_SVG;
    });
    return metadata;
}

/// Whether a title is the heading and then the name of the site.
bool addsSiteName(std::string_view title, const std::string& heading) {
    return std::ranges::any_of(std::initializer_list<const char*>{" | ", " - ", " – ", " — ", " · "},
                               [&](const char* separator) { return title.starts_with(heading + separator); });
}

} // namespace

void readHtml(Input& input) {
    const HtmlTree tree(decodePage(input.bytes(), input.options().encoding));
    const Outline outline = outlineOf(tree);
    const std::vector<bool> inArticle = findArticle(outline);
    DocumentBuilder document;
    std::string heading;
    for (const Passage& passage : outline.passages) {
        if (inArticle[passage.box]) {
            passage.addTo(document);
            if (heading.empty() && tagOf(*outline.boxes[passage.box].element) == GUMBO_TAG_H1) {
                heading = collapseSpace(passage.text);
            }
        }
    }

    Metadata metadata = metadataOf(tree);
    document.offerTitle(metadata.headline);
    document.offerTitle(metadata.title.empty() || addsSiteName(metadata.title, heading) ? heading : metadata.title);
    // An article's own time is in its byline, so among its first. Later ones are those of the events it tells.
    constexpr int bylineTimes = 2;
    for (int taken = 0; const TimeMark& time : outline.times) {
        const Box& box = outline.boxes[time.box];
        const bool inFooter =
            tagOf(*box.element) == GUMBO_TAG_FOOTER && tagOf(*outline.boxes[box.parent].element) == GUMBO_TAG_ARTICLE;
        if (inArticle[inFooter ? box.parent : time.box] && taken++ < bylineTimes) {
            metadata.addTime(*time.element);
        }
    }
    for (const auto* dates : {&metadata.published, &metadata.modified}) {
        for (const std::string& date : *dates) {
            document.offerDate(date, DateOrigin::PageMetadata);
        }
    }
    input.give(std::move(document));
}

void addHtml(std::string_view html, DocumentBuilder& builder) {
    const HtmlTree tree(html);
    for (const Passage& passage : outlineOf(tree).passages) {
        passage.addTo(builder);
    }
}

} // namespace perigist::reader
