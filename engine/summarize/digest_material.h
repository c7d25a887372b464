#pragma once

#include "summarize/concept_counts.h"

#include <absl/container/flat_hash_set.h>

namespace perigist {

/// By RankedSentence::hash.
using SentenceSet = absl::flat_hash_set<Hash, KeyIsHash>;

struct DigestCandidate {
    std::size_t document = 0; ///< An index into the summaries.
    const RankedSentence* sentence = nullptr;
};

/// The sentences of some summaries that a digest may quote, and the concepts in them.
struct DigestMaterial {
    std::span<const Summary> summaries;
    std::vector<DigestCandidate> candidates; ///< By document.
    ConceptCounts counts;
};

/// For some documents, and for the others that they are set against. It leaves out the sentences that the user has
/// marked as boilerplate, and those that many different documents of either group have.
[[nodiscard]] std::pair<DigestMaterial, DigestMaterial>
materialOf(std::span<const Summary> summaries, std::span<const Summary> others, SentenceSet boilerplate);

} // namespace perigist
