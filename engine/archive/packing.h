#pragma once

// The blobs of the archive. Packing is done on the worker threads, so that the one writer only copies.

#include "classify/evaluation.h"
#include "formats/document.h"
#include "summarize/summary.h"

#include <string>

namespace perigist {

struct PackedContent {
    std::string title;
    std::string text;
    std::string outline;

    [[nodiscard]] std::size_t size() const { return title.size() + text.size() + outline.size(); }
    /// The bytes of the text once unpacked; 0 if that is lost.
    [[nodiscard]] std::size_t textSize() const;
};

/// The title, text, blocks and dates. Every unpack function throws DamagedData.
[[nodiscard]] PackedContent packContent(const Document& document);
[[nodiscard]] Document unpackContent(const PackedContent& packed);
/// Nothing instead, if the text is lost.
[[nodiscard]] std::optional<Document> tryUnpackContent(const PackedContent& packed);

[[nodiscard]] std::string packText(std::string_view text);
[[nodiscard]] std::string unpackText(std::string_view frame);

[[nodiscard]] std::string packSummary(const Summary& summary);
[[nodiscard]] Summary unpackSummary(std::string_view packed);

/// What the detector found in a document.
struct StoredIntents {
    bool judged = true;
    std::vector<std::string> names;
    std::vector<std::vector<RankedSentence>> carriers; ///< Of each.
};

[[nodiscard]] std::string packIntents(const StoredIntents& intents);
[[nodiscard]] StoredIntents unpackIntents(std::string_view packed);

[[nodiscard]] std::string packRanges(std::span<const TextRange> ranges);
[[nodiscard]] std::vector<TextRange> unpackRanges(std::string_view packed);

[[nodiscard]] std::string packClassification(const Classification& classification);
[[nodiscard]] Classification unpackClassification(std::string_view packed);

[[nodiscard]] std::string packVerdicts(std::span<const Verdict> verdicts);
[[nodiscard]] std::vector<Verdict> unpackVerdicts(std::string_view packed);

/// Names that hold no line end, one a line.
[[nodiscard]] std::string packNames(const std::vector<std::string>& names);
[[nodiscard]] std::vector<std::string> unpackNames(std::string_view packed);

/// By which a field is found, whatever its letter case.
[[nodiscard]] Hash fieldKey(const Field& field);

} // namespace perigist
