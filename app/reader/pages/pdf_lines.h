#pragma once

#include "pages/printed_page.h"

#include <memory>

class PDFDoc;
class TextOutputDev;

namespace perigist::reader {

/// The text that the pages of a PDF have without OCR. This uses Poppler's core classes: the text_list() of its stable
/// interface copies the file's cross-references for every page, which makes long files slow.
class PdfText {
public:
    /// A poppler::document must be open meanwhile, as that sets up the library. The bytes must outlive this.
    explicit PdfText(std::string_view bytes);
    ~PdfText();

    /// Counts from 0.
    [[nodiscard]] PrintedPage linesOf(int page);

private:
    std::unique_ptr<PDFDoc> pdf_;
    std::unique_ptr<TextOutputDev> words_;
};

/// With ligatures spelt out, one kind of hyphen and no control characters.
[[nodiscard]] std::string plainText(std::u16string_view text);

} // namespace perigist::reader
