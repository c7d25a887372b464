#include "mail/parts.h"

#include "core/error.h"
#include "mail/words.h"
#include "text/unicode.h"

#include <algorithm>
#include <array>

namespace perigist::reader::mail {
namespace {

/// Signed mail with pictures and attachments that came through a mailing list has five levels.
constexpr int deepestPart = 30;
/// Room for two sentences and a long link.
constexpr std::size_t longestStub = 600;
/// A stub has a phrase of each list.
constexpr std::string_view stubSubjects = "|html|browser|navigateur|navegador|plain text|web version|";
constexpr std::string_view stubWords =
    "|view|viewer|viewing|viewed|display|displayed|read|see|enable|support|supports|capable|compatible|format|version"
    "|only|afficher|lire|voir|anzeigen|ansehen|lesen|ver|leer|visualizar|visualizza|visualizzare|leggere|";

/// Signatures, keys, visiting cards, delivery reports and Macintosh resource forks.
constexpr std::string_view typesLeftOut =
    "|application/pgp-signature|application/pgp-keys|application/pkcs7-signature|application/x-pkcs7-signature"
    "|text/vcard|text/x-vcard|text/directory|message/delivery-status|message/global-delivery-status"
    "|message/disposition-notification|message/feedback-report|text/rfc822-headers|application/applefile|";

constexpr auto extensions = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"message/rfc822", "eml"},
    {"message/global", "eml"},
    {"message/news", "eml"},
    {"text/plain", "txt"},
    {"text/calendar", "ics"},
    {"text/tab-separated-values", "tsv"},
    {"application/octet-stream", "bin"},
    {"application/msword", "doc"},
    {"application/epub+zip", "epub"},
    {"application/xhtml+xml", "xhtml"},
    {"application/x-zip-compressed", "zip"},
    {"application/vnd.oasis.opendocument.text", "odt"},
    {"application/vnd.openxmlformats-officedocument.wordprocessingml.document", "docx"},
    {"application/vnd.openxmlformats-officedocument.presentationml.presentation", "pptx"},
    {"application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", "xlsx"},
});

/// Most subtypes are their own extension, as in "application/pdf".
std::string extensionFor(std::string_view type) {
    for (const auto& [known, extension] : extensions) {
        if (known == type) {
            return std::string(extension);
        }
    }
    return std::string(type.substr(type.find_last_of("/.-") + 1));
}

/// Without the folders that some programs send along.
std::string fileNameOf(GMimeObject* part) {
    const char* given = g_mime_object_get_content_disposition_parameter(part, "filename");
    const std::string_view path =
        orEmpty(given != nullptr ? given : g_mime_object_get_content_type_parameter(part, "name"));
    return std::string(trimmed(path.substr(path.find_last_of("/\\") + 1)));
}

/// Whether a plain alternative only points to the HTML. A mistake costs little, as the HTML then says the same.
bool isStub(const std::vector<BodyPart>& body) {
    if (body.size() != 1 || body[0].text.size() > longestStub) {
        return false;
    }
    const Words words(body[0].text);
    return words.has(stubSubjects) && words.has(stubWords);
}

/// Takes the first plain version that says something, and otherwise the last, which is meant to be the best.
void chooseAlternative(std::vector<BodyPart>& chosen, std::vector<BodyPart> next) {
    const auto isPlain = [](const std::vector<BodyPart>& body) {
        return !body.empty() && std::ranges::none_of(body, &BodyPart::isHtml) && !isStub(body);
    };
    if (!next.empty() && !isPlain(chosen)) {
        chosen = std::move(next);
    }
}

void addBody(GMimeObject* part, const std::string& encoding, Parts& parts) {
    std::string text = textOf(part, encoding);
    const std::string_view content = withoutOuterSpace(text);
    if (content.starts_with("-----BEGIN PGP MESSAGE-----")) {
        throw Error(Fault::Encrypted);
    }
    if (!content.empty()) {
        parts.body.push_back({std::move(text), typeOf(part) == "text/html"});
    }
}

bool isEncrypted(GMimeObject* part, std::string_view type) {
    if (isOneOf(type, "|application/pkcs7-mime|application/x-pkcs7-mime|")) {
        return !isOneOf(parameterOf(part, "smime-type"), "|signed-data|certs-only|compressed-data|");
    }
    return type == "multipart/encrypted" || type == "application/pgp-encrypted";
}

void addLeaf(GMimeObject* part, bool isAlternative, const std::string& encoding, Parts& parts) {
    const std::string type = typeOf(part);
    const std::string name = toAsciiLower(fileNameOf(part));
    const std::string disposition = toAsciiLower(orEmpty(g_mime_object_get_disposition(part)));
    const bool isAttached = disposition == "attachment";
    const bool isDecoration =
        type.starts_with("image/") && !isAttached && g_mime_object_get_content_id(part) != nullptr;
    if (isDecoration || isOneOf(type, typesLeftOut) || name.ends_with(".vcf") || name.ends_with(".p7s")) {
        return;
    }
    const bool isShown = !isAttached && (name.empty() || (disposition == "inline" && parts.body.empty()));
    if (isShown && isOneOf(type, "|text/plain|text/html|")) {
        addBody(part, encoding, parts);
    } else if (!(isShown && isAlternative && type.starts_with("text/"))) { // Not the body again, say as a calendar.
        parts.attachments.push_back(part);
    }
}

// NOLINTNEXTLINE(misc-no-recursion): parts hold parts, down to deepestPart.
void addPart(GMimeObject* part, bool isAlternative, int depth, const std::string& encoding, Parts& parts) {
    if (depth > deepestPart) {
        throw Error(Fault::NestedTooDeep, {std::to_string(deepestPart)});
    }
    const std::string type = typeOf(part);
    if (parts.body.empty() && isEncrypted(part, type)) {
        throw Error(Fault::Encrypted);
    }
    if (!GMIME_IS_MULTIPART(part)) {
        addLeaf(part, isAlternative, encoding, parts);
        return;
    }
    const int count = g_mime_multipart_get_count(GMIME_MULTIPART(part));
    if (count == 0) { // Its boundary is wrong or missing, so all its text comes before the first part.
        addBody(part, encoding, parts);
    }
    std::vector<BodyPart> chosen;
    for (int index = 0; index < count; ++index) {
        GMimeObject* child = g_mime_multipart_get_part(GMIME_MULTIPART(part), index);
        if (type != "multipart/alternative") {
            addPart(child, false, depth + 1, encoding, parts);
            continue;
        }
        // Apple Mail puts the attachments inside the HTML version, so those of every version count.
        Parts version;
        addPart(child, count > 1, depth + 1, encoding, version);
        std::ranges::copy(version.attachments, std::back_inserter(parts.attachments));
        chooseAlternative(chosen, std::move(version.body));
    }
    std::ranges::move(chosen, std::back_inserter(parts.body));
}

} // namespace

Parts findParts(GMimeMessage* message, const std::string& encoding) {
    Parts parts;
    if (GMimeObject* root = g_mime_message_get_mime_part(message)) {
        addPart(root, false, 0, encoding, parts);
    }
    return parts;
}

std::string attachmentName(GMimeObject* part) {
    constexpr std::size_t longestExtension = 8;
    const std::string extension = '.' + extensionFor(typeOf(part));
    const bool isMail = extension == ".eml";
    std::string name = fileNameOf(part);
    if (name.empty()) {
        return (isMail ? "message" : "attachment") + extension;
    }
    // An attached mail is often named after its subject, which may end in anything.
    const std::string ending = toAsciiLower(name.substr(std::min(name.rfind('.'), name.size())));
    const bool hasExtension = isMail ? ending == extension
                                     : ending.size() <= longestExtension + 1 && !ending.contains(' ') &&
                                           std::ranges::any_of(ending, isAsciiLetter);
    return hasExtension ? name : name + extension;
}

} // namespace perigist::reader::mail
