#include "summarize/concept_counts.h"

#include <algorithm>
#include <cmath>

namespace perigist {
namespace {

/// What a concept gets for being frequent alone. All have this, and it is all there is when nothing is left out.
constexpr float plainWeight = 0.3F;
/// Added to both counts, so that a concept in one or two documents cannot seem very distinct.
constexpr float chanceDocuments = 1.5F;
/// A concept's weight levels off at about this many documents, plus a share of all. Without that, the words that an
/// archive uses in every document would lead every digest.
constexpr float levellingDocuments = 20;
constexpr float plainLevellingShare = 0.01F;
constexpr float distinctLevellingShare = 0.04F;

} // namespace

void ConceptCounts::add(const Summary& document, std::span<const TermKey> sentence) {
    const float voice = document.voice();
    if (&document != current_) {
        current_ = &document;
        ++currentNumber_;
        documents_ += voice;
    }
    forEachConcept(sentence, [&](Concept key, bool) {
        if (Count& count = counts_[key]; count.lastDocument != currentNumber_) {
            count = {count.documents + voice, currentNumber_};
        }
    });
}

float ConceptCounts::documentsWith(Concept key) const {
    const auto found = counts_.find(key);
    return found == counts_.end() ? 0 : found->second.documents;
}

float Distinctness::of(Concept key) const {
    const float count = here_->documentsWith(key);
    const float documents = here_->documents();
    const auto levelled = [&](float share) { return 1 / (1 + (count / (levellingDocuments + (share * documents)))); };
    const float plain = plainWeight * levelled(plainLevellingShare);
    const float others = elsewhere_->documents();
    if (others == 0) {
        return plain;
    }
    // Both counts are scaled to the smaller group, which limits what can be known.
    const float scale = std::min(documents, others);
    const float lift = std::log(((count / documents * scale) + chanceDocuments) /
                                ((elsewhere_->documentsWith(key) / others * scale) + chanceDocuments));
    return lift > 0 ? plain + (lift * lift * levelled(distinctLevellingShare)) : plain;
}

} // namespace perigist
