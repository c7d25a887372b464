#include "pages/ocr.h"

#include "platform/process.h"
#include "readers.h"
#include "text/decoding.h"
#include "text/unicode.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace perigist::reader {
namespace {

using namespace std::string_view_literals;

/// What Tesseract prints, or nothing if it fails. The reader's own time limit ends one that hangs.
std::optional<std::string> runTesseract(const std::vector<std::string>& arguments, std::string_view bytes,
                                        const Input& input) {
    using platform::ChildProcess;
    // Files are read side by side already, and Tesseract's threads slow each other down badly on busy cores.
    ::setenv("OMP_THREAD_LIMIT", "1", 0); // NOLINT(concurrency-mt-unsafe): no other thread reads the environment.
    try {
        ChildProcess tesseract("tesseract", arguments);
        std::string output;
        for (bool open = true; open;) {
            if (bytes.empty()) {
                tesseract.closeInput();
            }
            const std::size_t before = output.size();
            open = tesseract.transfer(bytes, output, std::chrono::seconds(1)) != ChildProcess::Transfer::Closed;
            if (output.size() > before || !open) {
                input.stillWorking(); // The text of a TIFF file comes page by page.
            }
        }
        return tesseract.succeeded() ? std::optional(std::move(output)) : std::nullopt;
    } catch (const std::system_error& error) {
        throw Error(Fault::OcrMissing, {error.code().message()});
    }
}

/// Such as "eng+deu".
std::string installedLanguages(const Input& input) {
    const std::string listing = runTesseract({"--list-langs"}, {}, input).value_or("");
    const std::vector<std::string_view> listed = split(listing, '\n');
    std::vector<std::string> languages{"eng", "fra", "deu", "spa", "ita"};
    const std::string wanted = joined(languages, ", ");
    std::erase_if(languages, [&](const std::string& name) { return std::ranges::find(listed, name) == listed.end(); });
    if (languages.empty()) {
        throw Error(Fault::OcrMissing, {"it has none of the languages " + wanted});
    }
    return joined(languages, "+");
}

/// Tesseract takes anything else as a list of files to read.
bool hasImageSignature(std::string_view bytes) {
    constexpr std::size_t longestSignature = 12;
    constexpr std::array signatures{
        "\x89PNG\r\n\x1A\n"sv, "\xFF\xD8\xFF"sv, "II*\0"sv, "MM\0*"sv, "GIF87a"sv, "GIF89a"sv, "BM"sv};
    return bytes.size() > longestSignature &&
           (std::ranges::any_of(signatures, [&](std::string_view start) { return bytes.starts_with(start); }) ||
            (bytes.starts_with("RIFF") && bytes.substr(8).starts_with("WEBP")) ||
            (bytes[0] == 'P' && bytes[1] >= '1' && bytes[1] <= '6' && isAsciiSpace(bytes[2])));
}

} // namespace

std::optional<PrintedPage> recognize(std::string_view image, const Input& input, std::vector<std::string> settings) {
    static const std::string languages = installedLanguages(input);
    settings.insert(settings.begin(), {"stdin", "stdout", "-l", languages});
    const std::optional<std::string> output = runTesseract(settings, image, input);
    if (!output) {
        return std::nullopt;
    }
    const std::string text = toValidUtf8(*output);
    PrintedPage page;
    for (const std::string_view line : split(text, '\n')) {
        if (const std::string_view content = withoutOuterSpace(line); !content.empty()) {
            page.lines.push_back({.text = std::string(content), .top = page.height});
        }
        ++page.height;
    }
    return page;
}

void readImage(Input& input) {
    if (!input.options().ocr) {
        throw Error(Fault::NeedsOcr);
    }
    std::optional<PrintedPage> page = hasImageSignature(input.bytes()) ? recognize(input.bytes(), input) : std::nullopt;
    if (!page) {
        throw Error(Fault::DamagedFile, {"PNG/JPEG/TIFF"});
    }
    DocumentBuilder document;
    addPages({std::move(*page)}, document);
    input.give(std::move(document));
}

} // namespace perigist::reader
