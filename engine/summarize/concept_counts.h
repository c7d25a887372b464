#pragma once

#include "summarize/sentence_pool.h"

namespace perigist {

/// In how many of some documents each concept occurs.
class ConceptCounts {
public:
    /// The sentences of one document must come together.
    void add(std::size_t document, std::span<const TermKey> sentence);

    [[nodiscard]] std::uint32_t documentsWith(Concept key) const;
    [[nodiscard]] std::uint32_t documents() const { return documents_; }

private:
    struct Count {
        std::uint32_t documents = 0;
        std::uint32_t last = 0; ///< The value of documents_ when it was last seen.
    };

    absl::flat_hash_map<Concept, Count> counts_;
    std::size_t current_ = ~std::size_t{0};
    std::uint32_t documents_ = 0;
};

/// How well a concept sets some documents apart from the rest of their archive.
class Distinctness {
public:
    Distinctness(const ConceptCounts& here, const ConceptCounts& elsewhere) : here_(&here), elsewhere_(&elsewhere) {}

    /// A factor for the concept's weight. It is about the same for all concepts when there are few documents.
    [[nodiscard]] float of(Concept key) const;

private:
    const ConceptCounts* here_;
    const ConceptCounts* elsewhere_;
};

} // namespace perigist
