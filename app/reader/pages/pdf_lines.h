#pragma once

#include "pages/printed_page.h"

#include <poppler-page.h>

namespace perigist::reader {

/// The text that a page has without OCR.
[[nodiscard]] PrintedPage linesOf(const poppler::page& page);

/// With ligatures spelt out, one kind of hyphen and no control characters.
[[nodiscard]] std::string plainText(const poppler::ustring& text);

} // namespace perigist::reader
