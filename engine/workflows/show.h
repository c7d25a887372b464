#pragma once

// What takes a new analysis of the text to tell, for many stored documents at a time.

#include "archive/filter.h"
#include "workflows/inspect.h"
#include "workflows/pipeline.h"
#include "workflows/review_sheet.h"

namespace perigist {

/// Reads the documents in turn, each in a transaction of its own, and works on them on all cores.
void forEachDocument(Database& database, std::span<const DocumentKey> keys, const JobControl& control,
                     const std::function<InOrder(StoredDocument)>& work);

/// As reviewed, or else at the usual length.
[[nodiscard]] QuotedSummary quoteStored(const StoredDocument& stored, const AnalyzedText& text);

struct ShownDocument {
    StoredDocument stored;
    QuotedSummary summary;
    std::vector<DocumentHeader> similar;
};

/// These visit the matches by date.
void showDocuments(const Engine& engine, const std::filesystem::path& archive, const Filter& filter,
                   const JobControl& control, const std::function<void(const ShownDocument&)>& visit);
void showReviewSheets(const Engine& engine, const std::filesystem::path& archive, const Filter& filter,
                      const JobControl& control, const std::function<void(const ReviewSheet&)>& visit);

} // namespace perigist
