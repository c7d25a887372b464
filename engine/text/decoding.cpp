#include "text/decoding.h"

#include "core/error.h"
#include "text/unicode.h"

#include <simdjson.h>
#include <uchardet.h>
#include <unicode/unistr.h>

#include <memory>

namespace perigist {
namespace {

std::string convert(std::string_view bytes) {
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
    uchardet_data_end(detector.get());
    const char* encoding = uchardet_get_charset(detector.get());
    std::string text;
    if (*encoding != '\0') {
        icu::UnicodeString(bytes.data(), static_cast<std::int32_t>(bytes.size()), encoding).toUTF8String(text);
    }
    if (text.empty()) {
        throw Error(Fault::NotText);
    }
    return text;
}

} // namespace

bool isValidUtf8(std::string_view bytes) {
    return simdjson::validate_utf8(bytes);
}

std::string decodeText(std::string bytes) {
    std::string text = isValidUtf8(bytes) ? std::move(bytes) : convert(bytes);
    if (text.find('\0') != std::string::npos) {
        throw Error(Fault::NotText);
    }
    if (constexpr std::string_view byteOrderMark = "\uFEFF"; text.starts_with(byteOrderMark)) {
        text.erase(0, byteOrderMark.size());
    }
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
