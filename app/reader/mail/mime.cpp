#include "mail/mime.h"

#include "core/error.h"
#include "core/file.h"
#include "text/decoding.h"
#include "text/unicode.h"

#include <algorithm>
#include <array>
#include <mutex>

namespace perigist::reader::mail {
namespace {

/// Mail programs name a standard, and then write its larger successor.
std::string widened(const std::string& charset) {
    if (charset == "iso-8859-1" || charset == "latin1") {
        return "windows-1252";
    }
    return charset == "gb2312" ? "gb18030" : charset;
}

/// Whether a conversion failed so often that the charset was wrong, and not just a character cut in two.
bool isGarbled(std::string_view text) {
    constexpr std::size_t charactersPerSlip = 4;
    std::size_t wide = 0;
    std::size_t failed = 0;
    for (std::size_t at = 0; at < text.size();) {
        const char32_t character = readCharacter(text, at);
        wide += character >= 0x80 ? 1 : 0;
        failed += character == U'\uFFFD' || character == U'\x1A' ? 1 : 0;
    }
    return failed * charactersPerSlip > wide;
}

std::string decoded(std::string bytes, const std::string& charset, const std::string& encoding) {
    // Other charsets hardly ever give valid UTF-8, except those such as ISO-2022-JP that keep to seven bits.
    if (isValidUtf8(bytes) && (charset == "utf-8" || charset == "us-ascii" || !isAscii(bytes))) {
        return bytes;
    }
    if (std::string text = convertToUtf8(bytes, widened(charset)); !text.empty() && !isGarbled(text)) {
        return text;
    }
    try {
        return decodeText(bytes, encoding);
    } catch (const Error&) {
        return toValidUtf8(bytes); // The rest of the mail is still worth having.
    }
}

/// Joins the lines of RFC 3676: one that ends in a space goes on in the next, if that is quoted as deeply.
std::string unflowed(std::string_view text, bool deletesSpace) {
    std::string whole;
    std::size_t lastDepth = 0;
    bool goesOn = false;
    for (std::string_view line : split(text, '\n')) {
        const std::size_t depth = std::min(line.find_first_not_of('>'), line.size());
        line.remove_prefix(depth);
        line.remove_prefix(line.starts_with(' ') ? 1 : 0);
        const bool startsSignature = line == "-- ";
        if (!goesOn || depth != lastDepth || startsSignature || line.empty()) {
            whole += '\n' + std::string(depth, '>') + (depth > 0 ? " " : "");
        }
        goesOn = line.ends_with(' ') && !startsSignature;
        line.remove_suffix(goesOn && deletesSpace ? 1 : 0);
        whole += line;
        lastDepth = depth;
    }
    return whole;
}

} // namespace

Owned<GMimeMessage> parseMessage(std::string_view bytes, const std::string& encoding) {
    static std::once_flag started;
    std::call_once(started, g_mime_init);

    const Owned<GMimeParserOptions> options(g_mime_parser_options_new());
    std::array<const char*, 4> charsets{"utf-8", encoding.empty() ? "windows-1252" : encoding.c_str(), "iso-8859-1"};
    g_mime_parser_options_set_fallback_charsets(options.get(), charsets.data());
    const Owned<GMimeStream> stream(g_mime_stream_mem_new_with_buffer(bytes.data(), bytes.size()));
    const Owned<GMimeParser> parser(g_mime_parser_new_with_stream(stream.get()));
    return Owned<GMimeMessage>(g_mime_parser_construct_message(parser.get(), options.get()));
}

std::string typeOf(GMimeObject* part) {
    GMimeContentType* type = g_mime_object_get_content_type(part);
    return toAsciiLower(orEmpty(g_mime_content_type_get_media_type(type))) + '/' +
           toAsciiLower(orEmpty(g_mime_content_type_get_media_subtype(type)));
}

std::string parameterOf(GMimeObject* part, const char* name) {
    return toAsciiLower(orEmpty(g_mime_object_get_content_type_parameter(part, name)));
}

std::string bytesOf(GMimeObject* part) {
    const Owned<GMimeStream> stream(g_mime_stream_mem_new());
    if (GMIME_IS_MESSAGE_PART(part)) {
        if (GMimeMessage* message = g_mime_message_part_get_message(GMIME_MESSAGE_PART(part))) {
            g_mime_object_write_to_stream(GMIME_OBJECT(message), nullptr, stream.get());
        }
    } else if (GMIME_IS_MULTIPART(part)) {
        return std::string(orEmpty(g_mime_multipart_get_prologue(GMIME_MULTIPART(part))));
    } else if (GMimeDataWrapper* content = g_mime_part_get_content(GMIME_PART(part))) {
        g_mime_data_wrapper_write_to_stream(content, stream.get());
    }
    const GByteArray* bytes = g_mime_stream_mem_get_byte_array(GMIME_STREAM_MEM(stream.get()));
    return {reinterpret_cast<const char*>(bytes->data), bytes->len};
}

std::string textOf(GMimeObject* part, const std::string& encoding) {
    std::string text = decoded(bytesOf(part), parameterOf(part, "charset"), encoding);
    checkSize(text.size());
    if (!text.contains('\n')) {
        std::ranges::replace(text, '\r', '\n');
    }
    std::erase(text, '\r');
    text.erase(0, byteOrderMarkSize(text));
    if (parameterOf(part, "format") == "flowed" && typeOf(part) == "text/plain") {
        return unflowed(text, parameterOf(part, "delsp") == "yes");
    }
    return text;
}

} // namespace perigist::reader::mail
