#pragma once

#include "classify/published/term_weights.h"
#include "learn/inverted_index.h"

namespace perigist::published {

/// An example near a text, and its say in the text's class.
struct Voter {
    std::uint32_t row = 0;
    float similarity = 0;
    float weight = 0; ///< Those of a text's voters sum to 1.
};

/// By class: the weights of the voters that have it.
[[nodiscard]] std::vector<float> sharesOf(std::span<const Voter> voters, const TermCorpus& corpus);
/// The first few voters that have the class.
[[nodiscard]] std::vector<Neighbour> neighboursIn(ClassId id, std::span<const Voter> voters, const TermCorpus& corpus);

/// What each term of a query adds to its product with the voters; negative for those without the class. `vectorOf`
/// gives an example's side of that product.
[[nodiscard]] SparseVector sharedTermsOf(const SparseVector& query, ClassId id, std::span<const Voter> voters,
                                         const TermCorpus& corpus,
                                         const std::function<SparseVector(const Bag&)>& vectorOf);

/// Distance-weighted nearest neighbours by cosine, on one weighting. It refers to the corpus.
class Neighbours {
public:
    Neighbours(const TermCorpus& corpus, std::vector<float> termWeights, std::size_t k);

    /// Nearest first.
    [[nodiscard]] std::vector<Voter> votersFor(const Bag& bag, std::optional<std::uint32_t> skipped = {}) const;
    [[nodiscard]] SparseVector weigh(const Bag& bag, ClassId id) const;

private:
    const TermCorpus* corpus_;
    std::vector<float> termWeights_;
    std::size_t k_;
    InvertedIndex index_;
};

} // namespace perigist::published
