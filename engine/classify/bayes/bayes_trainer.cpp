#include "classify/bayes/bayes.h"
#include "classify/bayes/bayes_scorer.h"
#include "classify/bayes/sum_builder.h"

namespace perigist {
namespace {

class BayesTrainer final : public Trainer {
public:
    explicit BayesTrainer(TrainingSettings settings) : settings_(std::move(settings)), sums_(settings_.ngrams) {}

    void observe(std::uint32_t example, const AnalyzedText& text) override {
        sums_.add(example, bayes::featuresOf(text, settings_.ngrams));
    }

    [[nodiscard]] TrainedModel finish(const TrainingSet& set, const JobControl& control) override {
        TrainedModel model{.parts = sums_.finish(set, [&](double share) {
            control.report({.stage = Stage::Learning, .share = share});
            control.throwIfStopped();
        })};
        model.leftOut = leaveEachOut(bayes::BayesScorer(loaderOf(model.parts)), set,
                                     calibrationSample(set, settings_.garbageClass, usualCalibrationSize), control);
        return model;
    }

private:
    TrainingSettings settings_;
    bayes::SumBuilder sums_;
};

} // namespace

std::unique_ptr<Trainer> makeBayesTrainer(const TrainingSettings& settings) {
    return std::make_unique<BayesTrainer>(settings);
}

} // namespace perigist
