#pragma once

#include "summarize/sentence_pool.h"

namespace perigist {

/// How often each concept occurs in some documents. Each document counts with its voice.
class ConceptCounts {
public:
    struct Count {
        float documents = 0;
        float uses = 0; ///< Each further one in a document adds less.
    };

    /// The sentences of one document must come together.
    void add(const Summary& document, std::span<const TermKey> sentence);

    [[nodiscard]] Count of(Concept key) const;
    /// Of all concepts together.
    [[nodiscard]] Count total() const { return total_; }

private:
    struct Running {
        Count count;
        std::uint32_t lastDocument = 0;
        std::uint32_t usesThere = 0;
    };

    absl::flat_hash_map<Concept, Running> counts_;
    const Summary* current_ = nullptr;
    std::uint32_t currentNumber_ = 0;
    Count total_;
};

/// How well a concept sets some documents apart from the rest of their archive, as a factor for its weight.
[[nodiscard]] float distinctnessOf(Concept key, const ConceptCounts& here, const ConceptCounts& elsewhere);

} // namespace perigist
