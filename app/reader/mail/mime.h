#pragma once

// GMime's objects as bytes and as text.

#include <gmime/gmime.h>

#include <memory>
#include <string>
#include <string_view>

namespace perigist::reader::mail {

struct Release {
    void operator()(gpointer object) const { g_object_unref(object); }
    void operator()(GDateTime* time) const { g_date_time_unref(time); }
    void operator()(GMimeParserOptions* options) const { g_mime_parser_options_free(options); }
};

template <typename Object>
using Owned = std::unique_ptr<Object, Release>;

/// GMime gives null for what is missing.
[[nodiscard]] inline std::string_view orEmpty(const char* text) {
    return text == nullptr ? std::string_view() : text;
}

/// Null if the bytes do not start with headers. `encoding` is tried on headers that are neither encoded nor UTF-8.
[[nodiscard]] Owned<GMimeMessage> parseMessage(std::string_view bytes, const std::string& encoding);

/// Such as "text/plain", in lower case.
[[nodiscard]] std::string typeOf(GMimeObject* part);

/// A parameter of the content type, in lower case.
[[nodiscard]] std::string parameterOf(GMimeObject* part, const char* name);

/// The content without its transfer encoding, or the whole of an attached message.
[[nodiscard]] std::string bytesOf(GMimeObject* part);

/// The content in UTF-8, with "\n" for line ends and flowed lines joined. `encoding` is for a part that states no
/// charset, or a wrong one.
[[nodiscard]] std::string textOf(GMimeObject* part, const std::string& encoding);

} // namespace perigist::reader::mail
