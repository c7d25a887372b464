#include "pages/ocr.h"
#include "pages/pdf_lines.h"
#include "readers.h"
#include "text/unicode.h"

#include <poppler-document.h>
#include <poppler-page-renderer.h>
#include <poppler-page.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace perigist::reader {
namespace {

/// What Tesseract reads best.
constexpr double scanResolution = 300;
/// About A2 at that resolution. A larger page is drawn more coarsely.
constexpr double mostPixels = 36e6;
constexpr double pointsPerInch = 72;

/// Programs put the name of the source file there, or a placeholder.
bool isJunkTitle(std::string_view title) {
    constexpr std::array starts{"untitled", "microsoft word - ", "microsoft powerpoint - ", "c:\\", "file:"};
    constexpr std::array ends{".doc", ".docx", ".dvi", ".eps", ".htm", ".html", ".indd", ".jpg",
                              ".md",  ".odt",  ".pdf", ".png", ".ppt", ".pptx", ".ps",   ".qxd",
                              ".qxp", ".rtf",  ".tex", ".tif", ".txt", ".xls",  ".xlsx"};
    constexpr std::array placeholders{"",           "document",  "title",      "no title",
                                      "unknown",    "slide",     "layout",     "powerpoint presentation",
                                      "sans titre", "unbenannt", "sin título", "senza titolo"};
    const std::string lower = toAsciiLower(title);
    const std::string_view unnumbered = std::string_view(lower).substr(0, lower.find_last_not_of("0123456789 -") + 1);
    return std::ranges::any_of(starts, [&](const char* start) { return lower.starts_with(start); }) ||
           std::ranges::any_of(ends, [&](const char* end) { return lower.ends_with(end); }) ||
           std::ranges::contains(placeholders, unnumbered);
}

/// Reads "D:20210304..." itself, as Poppler would move the day to another time zone.
void offerDate(std::string_view value, DocumentBuilder& document) {
    value.remove_prefix(value.starts_with("D:") ? 2 : 0);
    const std::string_view figures = value.substr(0, value.find_first_not_of("0123456789"));
    std::string iso(figures.substr(0, 4));
    for (const std::size_t at : {4, 6}) {
        if (figures.size() >= at + 2) {
            iso.append("-").append(figures.substr(at, 2));
        }
    }
    document.offerDate(figures.size() > 4 ? iso : value, DateOrigin::FileMetadata);
}

std::string textOf(const poppler::ustring& text) {
    return plainText(std::u16string(text.begin(), text.end()));
}

PrintedPage scan(const poppler::page& page, const Input& input) {
    const double squarePoints = std::max(1.0, page.page_rect().width() * page.page_rect().height());
    const double resolution = std::min(scanResolution, pointsPerInch * std::sqrt(mostPixels / squarePoints));
    poppler::page_renderer renderer;
    renderer.set_image_format(poppler::image::format_gray8);
    renderer.set_render_hint(poppler::page_renderer::antialiasing);
    const poppler::image image = renderer.render_page(&page, resolution, resolution);
    if (!image.is_valid()) {
        return {};
    }
    std::string pnm = "P5\n" + std::to_string(image.width()) + ' ' + std::to_string(image.height()) + "\n255\n";
    for (std::ptrdiff_t row = 0; row < image.height(); ++row) {
        pnm.append(image.const_data() + row * image.bytes_per_row(), image.width());
    }
    return recognize(pnm, input, {"--dpi", std::to_string(std::lround(resolution))}).value_or(PrintedPage());
}

} // namespace

void readPdf(Input& input) {
    poppler::set_debug_error_function([](const std::string&, void*) {}, nullptr);
    const std::unique_ptr<poppler::document> pdf(
        poppler::document::load_from_raw_data(input.bytes().data(), static_cast<int>(input.bytes().size())));
    if (pdf && pdf->is_locked()) {
        throw Error(Fault::Encrypted);
    }
    if (!pdf || pdf->pages() <= 0 || !std::unique_ptr<poppler::page>(pdf->create_page(0))) {
        throw Error(Fault::DamagedFile, {"PDF"});
    }
    PdfText text(input.bytes());
    std::vector<PrintedPage> pages;
    for (int index = 0; index < pdf->pages(); ++index) {
        pages.push_back(text.linesOf(index));
        if (pages.back().lines.empty() && input.options().ocr) {
            if (const std::unique_ptr<poppler::page> page{pdf->create_page(index)}) {
                pages.back() = scan(*page, input);
            }
        }
        input.stillWorking();
    }
    DocumentBuilder document;
    addPages(std::move(pages), document);
    if (!document.hasText() && !input.options().ocr) {
        throw Error(Fault::NeedsOcr);
    }
    if (const std::string title = collapseSpace(textOf(pdf->get_title())); !isJunkTitle(title)) {
        document.offerTitle(title);
    }
    for (const char* key : {"CreationDate", "ModDate"}) {
        offerDate(textOf(pdf->info_key(key)), document);
    }
    input.give(std::move(document));
}

} // namespace perigist::reader
