#pragma once

#include "archive/document_reader.h"
#include "workflows/inspect.h"
#include "workflows/shift.h"

namespace perigist {

inline constexpr std::size_t usualDigestWords = 250;
/// A theme of 1 % of the documents is in 30 of this many, give or take 5.
inline constexpr std::int64_t sampledSummaries = 3000;

struct DigestOptions {
    enum class Order : std::uint8_t { ByClass, ByDate };
    enum class KeywordSource : std::uint8_t { Summaries, Classes };

    Budget budget{.words = usualDigestWords};
    std::optional<CueDomain> domain; ///< Chosen from the summaries if not given.
    Order order = Order::ByClass;
    KeywordSource keywordSource = KeywordSource::Summaries;
    bool approvedOnly = false; ///< For the sentences and keywords. The counts are still those of all documents.
    std::int64_t summaries = sampledSummaries; ///< About how many it reads at most.

    bool operator==(const DigestOptions&) const = default;
};

struct DigestSentence {
    QuotedSentence quoted;
    DocumentHeader source;
    /// The other documents whose summaries make the same point, of those that were read.
    std::vector<DocumentHeader> echoes;
    std::int64_t echoCount = 0; ///< An estimate for all documents, if the digest is from a sample.
    NamedCount group;           ///< The class that it stands under, in the order by class. Unclassified has no name.
};

struct Digest {
    Breakdown counts;
    std::int64_t undated = 0;     ///< Would match, but have no date.
    std::int64_t overlapping = 0; ///< Would match, but their month or year lies only partly in the period.
    /// The few classes and intents that are most clearly commoner in the period than at other times.
    BreakdownShifts standouts;
    std::vector<std::string> keywords;
    std::vector<DigestSentence> sentences; ///< In reading order.
    std::int64_t summariesRead = 0;
    bool sampled = false; ///< Whether those stood in for more.
    CueDomain domain = CueDomain::General;
    std::uint32_t cuesFound = 0;
    DigestOptions options;
};

/// Reads a bounded number of summaries, however many documents match. Call it inside a transaction.
[[nodiscard]] Digest makeDigest(const Engine& engine, Database& database, const Filter& filter,
                                const DigestOptions& options);

/// About so many `summaries`, of a selection of so many `documents`.
[[nodiscard]] SummarySample sampleOf(const Selection& selection, std::int64_t documents,
                                     std::int64_t summaries = sampledSummaries);

} // namespace perigist
