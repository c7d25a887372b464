#include "formats/format.h"

#include "core/error.h"
#include "core/strings.h"
#include "text/decoding.h"

#include <algorithm>
#include <array>

namespace perigist {
namespace {

constexpr std::array<std::pair<Format, std::string_view>, 17> extensions{{
    {Format::Text, " .txt .text .rst .log .asc .adoc .org .srt .vtt "},
    {Format::JsonLines, " .jsonl .ndjson "},
    {Format::Csv, " .csv .tsv .tab "},
    {Format::Markdown, " .md .markdown .mdown "},
    {Format::Html, " .html .htm .xhtml .shtml "},
    {Format::Pdf, " .pdf "},
    {Format::Image, " .png .jpg .jpeg .tif .tiff .bmp .gif .webp .pbm .pgm .ppm "},
    {Format::Docx, " .docx .docm .dotx "},
    {Format::Doc, " .doc .dot "},
    {Format::Odt, " .odt .ott "},
    {Format::Rtf, " .rtf "},
    {Format::Epub, " .epub "},
    {Format::Pptx, " .pptx .pptm .ppsx "},
    {Format::Xlsx, " .xlsx .xlsm "},
    {Format::Mail, " .eml "},
    {Format::Mbox, " .mbox .mbx "},
    {Format::Zip, " .zip "},
}};

/// Lower case, with its dot. The end of "notes.2024" or "minutes.3 May" is not one.
std::string extensionOf(std::string_view name) {
    const std::size_t dot = name.rfind('.');
    const std::string_view ending = dot == std::string_view::npos ? std::string_view() : name.substr(dot);
    const bool isExtension = std::ranges::any_of(ending, isAsciiLetter) && !ending.contains(' ');
    return isExtension ? toAsciiLower(ending) : std::string();
}

/// The time in seconds, a part that is unique, and the host, which may end as a file's name does.
bool isFullMaildirName(std::string_view name) {
    const std::vector<std::string_view> parts = split(name, '.');
    return parts.size() > 3 && parts[0].size() <= std::string_view("1487062802").size() &&
           std::ranges::any_of(parts[1], isAsciiDigit) && !isAsciiLower(parts[1][0]);
}

} // namespace

bool isMaildirName(std::string_view name) {
    constexpr std::size_t secondsDigits = 9;
    return name.find_first_not_of("0123456789") >= secondsDigits || name.contains(":2,");
}

Format formatOf(std::string_view path) {
    const std::vector<std::string_view> parts = split(path, '/');
    const std::string_view name = parts.back();
    const std::string extension = extensionOf(name);
    const std::string_view folder = parts.size() > 1 ? parts[parts.size() - 2] : "";
    const bool inMaildir = (folder == "cur" || folder == "new") && isMaildirName(name);
    if (inMaildir && isFullMaildirName(name)) {
        return Format::Mail;
    }
    for (const auto& [format, endings] : extensions) {
        if (isListed(extension, endings)) {
            return format;
        }
    }
    if (inMaildir) {
        return Format::Mail;
    }
    if (!extension.empty()) {
        throw Error(Fault::UnsupportedFormat, {toValidUtf8(extension)});
    }
    return name == "mbox" ? Format::Mbox : Format::Text;
}

} // namespace perigist
