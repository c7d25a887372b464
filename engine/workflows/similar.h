#pragma once

#include "archive/document_reader.h"
#include "workflows/engine.h"

namespace perigist {

/// Up to ten near-duplicates, most alike first. It compares a bounded number of texts, however large the archive.
[[nodiscard]] std::vector<DocumentHeader> findSimilar(const Engine& engine, Database& database, DocumentKey document,
                                                      const AnalyzedText& text);

} // namespace perigist
