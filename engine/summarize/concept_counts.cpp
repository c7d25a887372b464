#include "summarize/concept_counts.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace perigist {

float knob(const char* n, float d) {
    const char* v = getenv(n);
    return v ? (float)atof(v) : d;
}

void ConceptCounts::add(std::size_t document, std::span<const TermKey> sentence) {
    if (document != current_) {
        current_ = document;
        ++documents_;
    }
    forEachConcept(sentence, [&](Concept key, bool) {
        if (Count& count = counts_[key]; count.last != documents_) {
            count = {count.documents + 1, documents_};
        }
    });
}

std::uint32_t ConceptCounts::documentsWith(Concept key) const {
    const auto found = counts_.find(key);
    return found == counts_.end() ? 0 : found->second.documents;
}

float Distinctness::of(Concept key) const {
    static const float sat = knob("SAT", 10), satShare = knob("SATS", 0.01F), floorv = knob("FLOOR", 0.15F),
                       prior = knob("PRIOR", 3);
    const auto count = static_cast<float>(here_->documentsWith(key));
    const auto documents = static_cast<float>(here_->documents());
    const auto others = static_cast<float>(elsewhere_->documents());
    const float saturation = sat + (satShare * documents);
    const float saturated = saturation / (saturation + count);
    if (others == 0) {
        return saturated;
    }
    const float scale = std::min(documents, others);
    const float lift = ((count / documents * scale) + prior) /
                       ((static_cast<float>(elsewhere_->documentsWith(key)) / others * scale) + prior);
    return saturated * (floorv + std::max(std::log(lift), 0.0F));
}

} // namespace perigist
