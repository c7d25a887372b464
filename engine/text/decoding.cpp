#include "text/decoding.h"

#include "core/error.h"
#include "text/unicode.h"

#include <simdjson.h>
#include <uchardet.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <memory>

namespace perigist {
namespace {

std::string detectEncoding(std::string_view bytes) {
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
    uchardet_data_end(detector.get());
    return uchardet_get_charset(detector.get());
}

} // namespace

bool isValidUtf8(std::string_view bytes) {
    return simdjson::validate_utf8(bytes);
}

bool isPlainUtf8(std::string_view bytes) {
    return isValidUtf8(bytes) && !(bytes.contains("\x1B$") && isAscii(bytes));
}

bool isKnownEncoding(const std::string& name) {
    return !convertToUtf8("    ", name).empty();
}

std::string convertToUtf8(std::string_view bytes, const std::string& encoding) {
    std::string text;
    if (!encoding.empty()) {
        icu::UnicodeString(bytes.data(), static_cast<std::int32_t>(bytes.size()), encoding.c_str()).toUTF8String(text);
    }
    return text;
}

std::string decodeText(std::string bytes, const std::string& encoding) {
    // Text may end a field with a null, as fixed-width exports do. Data is full of them, and so is UTF-16.
    const auto hasManyNulls = [](std::string_view text) {
        constexpr std::ptrdiff_t bytesPerNull = 50;
        return text.contains('\0') && std::ranges::count(text, '\0') * bytesPerNull > std::ssize(text);
    };
    std::string text;
    if (isPlainUtf8(bytes) && !hasManyNulls(bytes)) {
        text = std::move(bytes);
    } else {
        const bool marked = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
        text = convertToUtf8(bytes, marked || encoding.empty() ? detectEncoding(bytes) : encoding);
        if (text.empty() || hasManyNulls(text)) {
            throw Error(Fault::NotText);
        }
    }
    std::ranges::replace(text, '\0', ' ');
    text.erase(0, byteOrderMarkSize(text));
    return toNfc(std::move(text));
}

std::string toValidUtf8(std::string_view bytes) {
    if (isValidUtf8(bytes)) {
        return std::string(bytes);
    }
    std::string text;
    return icu::UnicodeString::fromUTF8({bytes.data(), static_cast<std::int32_t>(bytes.size())}).toUTF8String(text);
}

} // namespace perigist
