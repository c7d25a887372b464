#pragma once

#include "summarize/sentence_pool.h"

namespace perigist {

/// In how many of some documents each concept occurs. Each document counts with its voice.
class ConceptCounts {
public:
    /// The sentences of one document must come together.
    void add(const Summary& document, std::span<const TermKey> sentence);

    [[nodiscard]] float documentsWith(Concept key) const;
    [[nodiscard]] float documents() const { return documents_; }

private:
    struct Count {
        float documents = 0;
        std::uint32_t lastDocument = 0;
    };

    absl::flat_hash_map<Concept, Count> counts_;
    const Summary* current_ = nullptr;
    std::uint32_t currentNumber_ = 0;
    float documents_ = 0;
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
