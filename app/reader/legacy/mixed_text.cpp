#include "legacy/mixed_text.h"

#include "text/decoding.h"
#include "text/unicode.h"

#include <array>
#include <map>
#include <utility>

namespace perigist::reader {
namespace {

std::string encodingOf(CodePage page) {
    static const std::map<int, std::string> otherNames{
        {1200, "UTF-16LE"},  {10000, "macintosh"},    {10001, "Shift_JIS"},      {10002, "Big5"},
        {10003, "EUC-KR"},   {10006, "x-mac-greek"},  {10007, "x-mac-cyrillic"}, {10008, "GBK"},
        {10029, "x-mac-ce"}, {10081, "x-mac-turkish"}};
    const int number = static_cast<int>(page);
    const auto other = otherNames.find(number);
    return other != otherNames.end() ? other->second : "windows-" + std::to_string(number);
}

std::string decode(std::string_view bytes, CodePage page) {
    if (page == CodePage::Utf8 || (page != CodePage::Utf16 && isAscii(bytes))) {
        return std::string(bytes);
    }
    const std::string text = convertToUtf8(bytes, encodingOf(page));
    return text.empty() ? convertToUtf8(bytes, encodingOf(CodePage::Western)) : text;
}

} // namespace

std::optional<CodePage> codePageOfCharset(int charset) {
    static const std::map<int, int> pages{{0, 1252},   {77, 10000}, {78, 10001}, {79, 10003}, {80, 10008},
                                          {81, 10002}, {85, 10006}, {86, 10081}, {88, 10029}, {89, 10007},
                                          {128, 932},  {129, 949},  {134, 936},  {136, 950},  {161, 1253},
                                          {162, 1254}, {163, 1258}, {177, 1255}, {178, 1256}, {186, 1257},
                                          {204, 1251}, {222, 874},  {238, 1250}, {254, 437},  {255, 850}};
    const auto found = pages.find(charset);
    return found != pages.end() ? std::optional(static_cast<CodePage>(found->second)) : std::nullopt;
}

void MixedText::add(std::string_view bytes, CodePage page) {
    if (page != waitingPage_) {
        decodeWaiting();
        waitingPage_ = page;
    }
    waiting_ += bytes;
}

void MixedText::add(char16_t unit) {
    const std::array bytes{static_cast<char>(unit & 0xFFU), static_cast<char>(unit >> 8U)};
    add({bytes.data(), bytes.size()}, CodePage::Utf16);
}

std::string MixedText::take() {
    decodeWaiting();
    return std::exchange(decoded_, {});
}

void MixedText::decodeWaiting() {
    if (!waiting_.empty()) {
        decoded_ += decode(waiting_, waitingPage_);
        waiting_.clear();
    }
}

} // namespace perigist::reader
