#pragma once

#include "summarize/summary.h"

#include <span>

namespace perigist {

struct DigestPick {
    std::size_t document = 0; ///< An index into the summaries.
    const RankedSentence* sentence = nullptr;
    float weight = 0;
};

struct DigestChoice {
    std::vector<std::string> keywords; ///< Best first.
    std::vector<DigestPick> picks;     ///< Best first.
    CueDomain domain = CueDomain::General;
    std::uint32_t cuesFound = 0;
};

/// Sums up many documents from their summaries alone. `others` is a sample of the rest of the archive: what is
/// as common there counts for less. Earlier summaries win ties. Takes time about linear in the summaries.
[[nodiscard]] DigestChoice chooseDigest(std::span<const Summary> summaries, std::span<const Summary> others,
                                        const Budget& budget, std::optional<CueDomain> domain);

} // namespace perigist
