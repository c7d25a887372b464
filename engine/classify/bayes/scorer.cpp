#include "classify/bayes/scorer.h"

#include "text/ngrams.h"

namespace perigist::bayes {
namespace {

/// Longer n-grams overlap more, so each further word halves the weight.
constexpr std::array<float, longestNgram + 1> lengthWeights{0, 1, 0.5F, 0.25F, 0.125F, 0.0625F, 0.03125F};

/// Adds up a text's evidence.
class Tally {
public:
    Tally(std::size_t classes, float unknownIdf) : scores_(classes), unknownIdf_(unknownIdf) {}

    void addUnknown(const Feature& feature) {
        const float value = valueOf(feature, unknownIdf_);
        unknownSquares_ += value * value;
    }

    /// Returns the feature's value in the text, by which its log-odds are multiplied.
    float addKnown(const Feature& feature, float idf, float unseenLogOdds) {
        const float value = valueOf(feature, idf);
        knownSquares_ += value * value;
        forAll_ += value * unseenLogOdds;
        knowsContent_ = knowsContent_ || feature.isContentWord;
        return value;
    }

    void addGain(std::uint32_t id, float gain) { scores_[id] += gain; }

    ClassScores take() && {
        for (float& score : scores_) {
            score += forAll_;
        }
        return {std::move(scores_), std::sqrt(knownSquares_), std::sqrt(knownSquares_ + unknownSquares_),
                knowsContent_};
    }

private:
    static float valueOf(const Feature& feature, float idf) {
        return feature.frequency * idf * lengthWeights[feature.length];
    }

    std::vector<float> scores_;
    float unknownIdf_;
    float forAll_ = 0;
    float knownSquares_ = 0;
    float unknownSquares_ = 0;
    bool knowsContent_ = false;
};

} // namespace

Scorer::Scorer(Totals totals, PartLoader loader)
    : totals_(std::move(totals)), weighing_(totals_), loader_(std::move(loader)) {}

const WeightBlock& Scorer::block(std::uint32_t number) const {
    if (const WeightBlock* ready = ready_[number].load(std::memory_order_acquire)) {
        return *ready;
    }
    std::call_once(loading_[number], [&] {
        blocks_[number] = std::make_unique<WeightBlock>(loader_(scoredPart(number)), weighing_);
        ready_[number].store(blocks_[number].get(), std::memory_order_release);
    });
    return *blocks_[number];
}

std::vector<Scorer::Found> Scorer::lookUp(std::span<const Feature> features) const {
    // The model is far larger than the cache. Each loop starts the memory reads that the next one needs.
    std::vector<Found> found(features.size());
    for (std::size_t index = 0; index < features.size(); ++index) {
        found[index].block = &block(features[index].block);
        __builtin_prefetch(found[index].block->directoryEntry(features[index].key));
    }
    for (std::size_t index = 0; index < features.size(); ++index) {
        found[index].weights = found[index].block->searchStart(features[index].key);
        __builtin_prefetch(found[index].weights);
    }
    for (std::size_t index = 0; index < features.size(); ++index) {
        Found& one = found[index];
        one.weights = WeightBlock::find(one.weights, features[index].key);
        if (one.weights != nullptr) {
            __builtin_prefetch(one.block->entriesOf(one.weights).data());
        }
    }
    return found;
}

ClassScores Scorer::score(const AnalyzedText& text) const {
    const Features features = featuresOf(text, totals_.ngrams);
    Tally tally(weighing_.classCount(), weighing_.idf(0));
    for (std::size_t index = 0; const auto& [block, weights] : lookUp(features.all)) {
        const Feature& feature = features.all[index++];
        if (weights == nullptr) {
            tally.addUnknown(feature);
            continue;
        }
        const float value = tally.addKnown(feature, weights->idf, weights->unseenLogOdds);
        for (const WeightBlock::Entry& entry : block->entriesOf(weights)) {
            tally.addGain(entry.id, value * entry.gain);
        }
    }
    return std::move(tally).take();
}

ClassScores Scorer::scoreLeftOut(const AnalyzedText& text, std::span<const ClassId> classes) const {
    const Features features = featuresOf(text, totals_.ngrams);
    std::uint64_t ownSum = 0;
    for (const Feature& feature : features.all) {
        ownSum += features.shareOf(feature);
    }
    // Without the example its classes are lighter, and what is left of them is scaled up again.
    std::vector<float> ownMassPerShare(weighing_.classCount(), 0);
    std::vector<float> rescale(weighing_.classCount(), 1);
    for (const ClassId id : classes) {
        const std::uint64_t sum = totals_.classSums[id];
        ownMassPerShare[id] = weighing_.massPerShare(id);
        rescale[id] = sum > ownSum ? static_cast<float>(sum) / static_cast<float>(sum - ownSum) : 0;
    }

    Tally tally(weighing_.classCount(), weighing_.idf(0));
    std::vector<float> masses;
    for (std::size_t index = 0; const auto& [block, weights] : lookUp(features.all)) {
        const Feature& feature = features.all[index++];
        if (weights == nullptr || !isScored(feature.key, weights->examples - 1)) {
            tally.addUnknown(feature);
            continue;
        }
        const std::span<const WeightBlock::Entry> entries = block->entriesOf(weights);
        const auto share = static_cast<float>(features.shareOf(feature));
        float inAll = 0;
        masses.clear();
        for (const WeightBlock::Entry& entry : entries) {
            masses.push_back(std::max(entry.mass - (share * ownMassPerShare[entry.id]), 0.0F) * rescale[entry.id]);
            inAll += masses.back();
        }
        const float unseen = weighing_.logOdds(0, inAll);
        const float value = tally.addKnown(feature, weighing_.idf(weights->examples - 1), unseen);
        for (std::size_t entry = 0; entry < entries.size(); ++entry) {
            tally.addGain(entries[entry].id, value * (weighing_.logOdds(masses[entry], inAll) - unseen));
        }
    }
    return std::move(tally).take();
}

} // namespace perigist::bayes
