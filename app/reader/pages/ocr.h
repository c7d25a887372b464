#pragma once

#include "input.h"
#include "pages/printed_page.h"

namespace perigist::reader {

/// Has Tesseract read an image, which must have the signature of one. Nothing if it finds the image damaged.
/// Throws OcrMissing.
[[nodiscard]] std::optional<PrintedPage> recognize(std::string_view image, const Input& input,
                                                   std::vector<std::string> settings = {});

} // namespace perigist::reader
