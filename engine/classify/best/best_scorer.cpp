#include "classify/bayes/bayes_scorer.h"
#include "classify/best/best.h"
#include "classify/best/svm_parts.h"

namespace perigist {
namespace {

using namespace best;

class BestScorer final : public Scorer {
public:
    explicit BestScorer(const PartLoader& parts)
        : bayes_(parts), header_(Header::unpack(parts(headerPart))), blocks_([this, parts](std::uint32_t block) {
              return WeightBlock::unpack(parts(weightPart(block)), header_.intercepts.size());
          }) {}

    [[nodiscard]] ClassScores score(const AnalyzedText& text) const override {
        const bayes::Features features = bayes::featuresOf(text, bayes_.ngrams());
        std::vector<float> decisions = header_.intercepts;
        forEachProduct(text, features, [&](Hash, ClassId id, float product) { decisions[id] += product; });
        ClassScores scores = bayes_.score(features);
        if (scores.scores.size() != decisions.size()) {
            throw Error(Fault::DamagedData);
        }
        header_.recipe.blend(scores, decisions);
        return scores;
    }

    [[nodiscard]] NgramWeights weigh(const AnalyzedText& text, ClassId wanted) const override {
        NgramWeights weights = bayes_.weigh(text, wanted);
        for (auto& [ngram, weight] : weights) {
            weight *= header_.recipe.bayesWeight;
        }
        forEachProduct(text, bayes::featuresOf(text, bayes_.ngrams()), [&](Hash ngram, ClassId id, float product) {
            if (id == wanted) {
                weights[ngram] += Recipe::svmWeight * product;
            }
        });
        return weights;
    }

private:
    struct Known {
        Term term;
        const WeightBlock* block = nullptr;
        std::size_t place = 0;
    };

    /// Visits what each term adds to the SVM's decision on each class.
    template <typename Visitor>
    void forEachProduct(const AnalyzedText& text, const bayes::Features& features, const Visitor& visit) const {
        std::vector<Known> known;
        TermScale scale;
        for (Term term : termsOf(text, features, header_.recipe.characterShare > 0)) {
            const WeightBlock& block = blocks_[blockOf(term.key)];
            const auto found = std::ranges::lower_bound(block.keys, term.key);
            if (found != block.keys.end() && *found == term.key) {
                const auto place = static_cast<std::size_t>(found - block.keys.begin());
                term.value *= block.idfs[place];
                scale.add(term.key, term.value);
                known.push_back({term, &block, place});
            }
        }
        scale.settle(header_.recipe.characterShare);
        for (const auto& [term, block, place] : known) {
            const float value = term.value * scale.of(term.key) / weightSteps;
            for (std::uint32_t entry = block->starts[place]; entry < block->starts[place + 1]; ++entry) {
                visit(term.ngram, block->classes[entry], value * static_cast<float>(block->weights[entry]));
            }
        }
    }

    bayes::BayesScorer bayes_;
    Header header_;
    LazyBlocks<WeightBlock> blocks_;
};

} // namespace

std::unique_ptr<Scorer> loadBest(const PartLoader& parts) {
    return std::make_unique<BestScorer>(parts);
}

} // namespace perigist
