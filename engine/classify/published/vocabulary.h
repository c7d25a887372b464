#pragma once

#include "classify/published/term_corpus.h"
#include "classify/trainer.h"

namespace perigist::published {

/// The terms of a text before they have numbers.
using KeyedBag = std::vector<std::pair<Hash, std::uint32_t>>;

[[nodiscard]] KeyedBag keyedBagOf(const AnalyzedText& text, int termWords);

/// Numbers the terms by the order of their keys.
class Vocabulary {
public:
    /// Of the examples that are learned. `bags` goes by their numbers.
    Vocabulary(const TrainingSet& set, std::span<const KeyedBag> bags, int termWords);
    explicit Vocabulary(ByteReader& bytes);
    void write(ByteWriter& bytes) const;

    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(keys_.size()); }
    [[nodiscard]] Hash keyOf(std::uint32_t term) const { return keys_[term]; }
    [[nodiscard]] Bag bagOf(const AnalyzedText& text) const { return bagOf(keyedBagOf(text, termWords_)); }
    [[nodiscard]] TermCorpus corpusOf(const TrainingSet& set, std::span<const KeyedBag> bags) const;

private:
    void index();
    [[nodiscard]] Bag bagOf(const KeyedBag& keyed) const;

    int termWords_;
    std::vector<Hash> keys_;
    absl::flat_hash_map<Hash, std::uint32_t, KeyIsHash> terms_;
};

} // namespace perigist::published
