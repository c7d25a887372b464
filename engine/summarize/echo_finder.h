#pragma once

#include "summarize/digest_material.h"

namespace perigist {

/// A candidate that shares terms with another sentence.
struct Echo {
    std::uint32_t candidate = 0;
    std::uint32_t sharedTerms = 0;
    float likeness = 0; ///< From 0 to 1.

    /// Two shared words are often chance, unless they are nearly all that there is.
    [[nodiscard]] bool makesSamePoint() const { return likeness >= (sharedTerms > 2 ? 0.42F : 0.8F); }
};

/// Compares a sentence with all the candidates of some material, by the cosine of their terms. Safe to share
/// between threads.
class EchoFinder {
public:
    /// The terms that are rare in `counts` weigh more.
    EchoFinder(const DigestMaterial& material, const ConceptCounts& counts);

    /// For each document that has a sentence of over this likeness, its closest one. Takes time in proportion to the
    /// candidates.
    [[nodiscard]] std::vector<Echo> closestTo(const RankedSentence& sentence, float least) const;
    /// Every such sentence.
    [[nodiscard]] std::vector<Echo> allLike(const RankedSentence& sentence, float least) const;

private:
    struct Term {
        float squaredWeight = 0;
        std::vector<std::uint32_t> candidates;
    };

    [[nodiscard]] float squaredWeightOf(TermKey key) const;

    const DigestMaterial* material_;
    const ConceptCounts* counts_;
    absl::flat_hash_map<TermKey, Term> terms_;
    std::vector<float> lengths_;
};

} // namespace perigist
