#pragma once

#include "formats/document_builder.h"

namespace perigist::reader {

/// Takes the title, dates and fields from the YAML or TOML at the start of a text, if it has any, and returns the
/// rest. Only keys at the top level count, with a value or a list of values.
[[nodiscard]] std::string_view readFrontMatter(std::string_view text, DocumentBuilder& document);

} // namespace perigist::reader
