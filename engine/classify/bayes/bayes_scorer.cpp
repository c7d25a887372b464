#include "classify/bayes/bayes_scorer.h"

#include "classify/bayes/bayes.h"
#include "platform/platform.h"
#include "text/ngrams.h"

namespace perigist {
namespace bayes {
namespace {

Totals totalsIn(const std::string& header) {
    ByteReader bytes(header);
    return Totals::read(bytes);
}

/// Longer n-grams overlap more, so each further word halves their weight.
constexpr float lengthDecay = 0.5F;
/// With so many examples a class, n-grams of function words count half. In a few texts they are spread by chance.
constexpr float evenExamples = 12;

PERIGIST_VECTORIZED void addRow(std::span<const float> logOdds, float value, float* gains, float* supports) {
#pragma omp simd
    for (std::size_t id = 0; id < logOdds.size(); ++id) {
        const float weighed = value * logOdds[id];
        gains[id] += weighed;
        supports[id] += weighed > 0 ? weighed : 0;
    }
}

float smallWordWeight(const Totals& totals) {
    if (totals.listed) {
        return 1;
    }
    // With no other class to cancel them out, they would make every text fit.
    const float perClass = static_cast<float>(totals.examples) / static_cast<float>(totals.classSums.size());
    return totals.classSums.size() == 1 ? 0 : perClass / (perClass + evenExamples);
}

} // namespace

/// Adds up a text's evidence.
class BayesScorer::Tally {
public:
    explicit Tally(const BayesScorer& scorer)
        : weighing_(&scorer.weighing_), gains_(weighing_->classCount()), supports_(gains_.size()),
          ofLevels_(weighing_->levelCount()), unknownIdf_(scorer.weighing_.idf(0)),
          smallWordWeight_(smallWordWeight(scorer.totals_)) {
        for (std::size_t length = 2; length < lengthWeights_.size(); ++length) {
            lengthWeights_[length] = lengthWeights_[length - 1] * (scorer.totals_.listed ? 1 : lengthDecay);
        }
    }

    void addUnknown(const Feature& feature) {
        const float value = valueOf(feature, unknownIdf_);
        unknownSquares_ += value * value;
    }

    /// Returns the feature's value in the text, by which its log-odds are multiplied.
    float addKnown(const Feature& feature, float idf, std::span<const float> unseenLogOdds) {
        const float value = valueOf(feature, idf);
        knownSquares_ += value * value;
        for (std::size_t level = 0; level < unseenLogOdds.size(); ++level) {
            ofLevels_[level] += value * unseenLogOdds[level];
        }
        knowsContent_ = knowsContent_ || feature.hasContent;
        return value;
    }

    void addForClass(std::uint32_t id, float value, float logOdds, float unseenLogOdds) {
        gains_[id] += value * (logOdds - unseenLogOdds);
        supports_[id] += value * std::max(logOdds, 0.0F);
    }

    void addForAll(float value, std::span<const float> logOdds) {
        addRow(logOdds, value, gains_.data(), supports_.data());
    }

    [[nodiscard]] float knownLength() const { return std::max(std::sqrt(knownSquares_), 1.0F); }

    [[nodiscard]] ClassScores result() const {
        const float known = knownLength();
        ClassScores scores{.knownShare = known / std::max(std::sqrt(knownSquares_ + unknownSquares_), 1.0F),
                           .knowsContent = knowsContent_};
        scores.scores = gains_;
        scores.support = supports_;
        for (const ClassId id : classIdsBelow(gains_.size())) {
            scores.scores[id] = (gains_[id] + ofLevels_[weighing_->levelOf(id)]) / known;
            scores.support[id] /= std::max(sum_, 1.0F);
        }
        return scores;
    }

private:
    float valueOf(const Feature& feature, float idf) {
        const float value =
            feature.frequency * idf * lengthWeights_[feature.length] * (feature.hasContent ? 1 : smallWordWeight_);
        sum_ += value;
        return value;
    }

    const Weighing* weighing_;
    std::vector<float> gains_; ///< Of each class over its level.
    std::vector<float> supports_;
    std::vector<float> ofLevels_; ///< The score of a class that has none of the features.
    std::array<float, longestNgram + 1> lengthWeights_{0, 1};
    float unknownIdf_;
    float smallWordWeight_;
    float sum_ = 0;
    float knownSquares_ = 0;
    float unknownSquares_ = 0;
    bool knowsContent_ = false;
};

BayesScorer::BayesScorer(const PartLoader& parts)
    : BayesScorer(totalsIn(parts(headerPart)), [parts](std::uint32_t block) { return parts(scoredPart(block)); }) {}

BayesScorer::BayesScorer(Totals totals, PartLoader scoredPartOf)
    : totals_(std::move(totals)), weighing_(totals_),
      blocks_([this, partOf = std::move(scoredPartOf)](std::uint32_t block) {
          return WeightBlock(partOf(block), weighing_);
      }) {}

template <typename Visit>
void BayesScorer::lookUp(std::span<const Feature> features, const Visit& visit) const {
    // The model is far larger than the cache. Each step starts the memory reads that the next one needs, some features
    // ahead, so that they arrive while others are added up. An index before the start wraps round past the end.
    constexpr std::size_t lead = 8;
    std::array<Found, 4 * lead> ring;
    const auto foundAt = [&](std::size_t index) -> Found& { return ring[index % ring.size()]; };
    for (std::size_t ahead = 0; ahead < features.size() + (3 * lead); ++ahead) {
        if (ahead < features.size()) {
            foundAt(ahead).block = &blocks_[features[ahead].block()];
            __builtin_prefetch(foundAt(ahead).block->slotOf(features[ahead].key()));
        }
        if (const std::size_t index = ahead - lead; index < features.size()) {
            auto& [block, weights] = foundAt(index);
            weights = block->candidateFor(features[index].key());
            if (weights != nullptr) {
                __builtin_prefetch(weights);
                __builtin_prefetch(&(weights + 1)->firstValue);
            }
        }
        if (const std::size_t index = ahead - (2 * lead);
            index < features.size() && foundAt(index).weights != nullptr) {
            auto& [block, weights] = foundAt(index);
            weights = WeightBlock::find(weights, features[index].key());
            if (weights != nullptr) {
                const std::span<const float> values = block->valuesOf(weights);
                __builtin_prefetch(values.data());
                __builtin_prefetch(block->hasRow(weights) ? static_cast<const void*>(&values.back())
                                                          : block->entriesOf(weights).data());
            }
        }
        if (const std::size_t index = ahead - (3 * lead); index < features.size()) {
            visit(features[index], foundAt(index).block, foundAt(index).weights);
        }
    }
}

ClassScores BayesScorer::score(const AnalyzedText& text) const {
    return score(featuresOf(text, totals_.ngrams));
}

ClassScores BayesScorer::score(const Features& features) const {
    Tally tally(*this);
    lookUp(features.all, [&](const Feature& feature, const WeightBlock* block, const WeightBlock::Weights* weights) {
        if (weights == nullptr) {
            tally.addUnknown(feature);
            return;
        }
        if (block->hasRow(weights)) {
            tally.addForAll(tally.addKnown(feature, weights->idf, {}), block->valuesOf(weights));
            return;
        }
        const std::span<const float> unseen = block->valuesOf(weights);
        const float value = tally.addKnown(feature, weights->idf, unseen);
        for (const WeightBlock::Entry& entry : block->entriesOf(weights)) {
            tally.addForClass(entry.id, value, entry.logOdds, unseen[entry.level]);
        }
    });
    return tally.result();
}

ClassScores BayesScorer::scoreLeftOut(const AnalyzedText& text, std::span<const ClassId> classes) const {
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

    Tally tally(*this);
    std::vector<float> masses;
    std::vector<float> unseen(weighing_.levelCount());
    lookUp(features.all, [&](const Feature& feature, const WeightBlock* block, const WeightBlock::Weights* weights) {
        if (weights == nullptr || !isScored(feature.key(), weights->examples - 1)) {
            tally.addUnknown(feature);
            return;
        }
        const std::span<const WeightBlock::Entry> entries = block->entriesOf(weights);
        const auto share = static_cast<float>(features.shareOf(feature));
        float inAll = 0;
        masses.clear();
        for (const WeightBlock::Entry& entry : entries) {
            masses.push_back(std::max(entry.mass - (share * ownMassPerShare[entry.id]), 0.0F) * rescale[entry.id]);
            inAll += masses.back();
        }
        for (std::size_t level = 0; level < unseen.size(); ++level) {
            unseen[level] = weighing_.logOdds(level, 0, inAll);
        }
        const float value = tally.addKnown(feature, weighing_.idf(weights->examples - 1), unseen);
        for (std::size_t entry = 0; entry < entries.size(); ++entry) {
            const std::size_t level = entries[entry].level;
            tally.addForClass(entries[entry].id, value, weighing_.logOdds(level, masses[entry], inAll), unseen[level]);
        }
    });
    return tally.result();
}

NgramWeights BayesScorer::weigh(const AnalyzedText& text, ClassId id) const {
    const Features features = featuresOf(text, totals_.ngrams);
    Tally tally(*this);
    NgramWeights result;
    lookUp(features.all, [&](const Feature& feature, const WeightBlock* block, const WeightBlock::Weights* weights) {
        if (weights != nullptr) {
            const std::span<const WeightBlock::Entry> entries = block->entriesOf(weights);
            const auto own = std::ranges::find(entries, id, &WeightBlock::Entry::id);
            const float logOdds = own == entries.end()
                                      ? block->valuesOf(weights)[block->hasRow(weights) ? id : weighing_.levelOf(id)]
                                      : own->logOdds;
            result[feature.ngram] = tally.addKnown(feature, weights->idf, {}) * logOdds;
        }
    });
    for (auto& [ngram, weight] : result) {
        weight /= tally.knownLength();
    }
    return result;
}

} // namespace bayes

std::unique_ptr<Scorer> loadBayes(const PartLoader& parts) {
    return std::make_unique<bayes::BayesScorer>(parts);
}

} // namespace perigist
