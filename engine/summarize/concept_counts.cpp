#include "summarize/concept_counts.h"

#include <algorithm>
#include <cmath>

namespace perigist {
namespace {

/// What a concept gets for being frequent alone. All have this, and it is all there is when nothing is left out.
constexpr float plainWeight = 0.3F;
/// Added to both counts, so that a concept that is used once or twice cannot seem very distinct.
constexpr float chanceUses = 2;
/// A concept's weight levels off at about this many documents, plus a share of all. Without that, the words that an
/// archive uses in every document would lead every digest.
constexpr float levellingDocuments = 20;
constexpr float plainLevellingShare = 0.01F;
constexpr float distinctLevellingShare = 0.04F;

/// What the first, second... use in one document adds. A long speech says more than a note, but not in proportion.
float worthOfUse(std::uint32_t number) {
    return number == 1 ? 1 : std::pow(static_cast<float>(number), -0.4F);
}

} // namespace

void ConceptCounts::add(const Summary& document, std::span<const TermKey> sentence) {
    const float voice = document.voice();
    if (&document != current_) {
        current_ = &document;
        ++currentNumber_;
        total_.documents += voice;
    }
    forEachConcept(sentence, [&](Concept key, bool) {
        Running& running = counts_[key];
        if (running.lastDocument != currentNumber_) {
            running = {{running.count.documents + voice, running.count.uses}, currentNumber_};
        }
        const float use = voice * worthOfUse(++running.usesThere);
        running.count.uses += use;
        total_.uses += use;
    });
}

ConceptCounts::Count ConceptCounts::of(Concept key) const {
    const auto found = counts_.find(key);
    return found == counts_.end() ? Count() : found->second.count;
}

float distinctnessOf(Concept key, const ConceptCounts& here, const ConceptCounts& elsewhere) {
    const ConceptCounts::Count count = here.of(key);
    const auto levelled = [&](float share) {
        return 1 / (1 + (count.documents / (levellingDocuments + (share * here.total().documents))));
    };
    const float plain = plainWeight * levelled(plainLevellingShare);
    // Both counts are scaled to the smaller group, which limits what can be known.
    const float scale = std::min(here.total().uses, elsewhere.total().uses);
    if (scale == 0) {
        return plain;
    }
    const float lift = std::log(((count.uses / here.total().uses * scale) + chanceUses) /
                                ((elsewhere.of(key).uses / elsewhere.total().uses * scale) + chanceUses));
    return lift > 0 ? plain + (lift * lift * levelled(distinctLevellingShare)) : plain;
}

} // namespace perigist
