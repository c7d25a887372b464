#pragma once

// The extension decides the format. A file is replaced only once the new one is whole. These throw UnknownName for
// another extension, and Unwritable. They need a QGuiApplication, but may run on any thread.

#include "question.h"
#include "workflows/explorer.h"

namespace perigist {

/// As .html, .pdf or .md; or its numbers as .csv or .json.
void writeReport(Explorer& explorer, const Question& question, const std::filesystem::path& path);

/// As .csv or .json. It takes little memory, however many match.
void writeDocumentList(Explorer& explorer, const Filter& filter, const std::filesystem::path& path);

} // namespace perigist
