#pragma once

#include "summarize/digest_keywords.h"

namespace perigist {

/// So many themes guide a digest, of which the first are shown.
inline constexpr std::size_t guidingThemeCount = 16;

struct DigestPick : DigestCandidate {
    float weight = 0;
    std::vector<std::size_t> echoes; ///< The other documents that make the same point.
    float reach = 0;                 ///< How many times more widely it is said here than elsewhere.
};

struct DigestChoice {
    std::vector<DigestPick> picks; ///< Best first.
    CueDomain domain = CueDomain::General;
    std::uint32_t cuesFound = 0;
};

/// Sums up many documents from their summaries alone. `elsewhere` is a sample of the rest of the archive: what is as
/// common there counts for less. Earlier summaries win ties. Takes time about linear in the candidates.
[[nodiscard]] DigestChoice chooseDigest(const DigestMaterial& here, const DigestMaterial& elsewhere,
                                        std::span<const Theme> themes, const SummaryOptions& options);

} // namespace perigist
