#include "classify/bayes/bayes_scorer.h"
#include "classify/bayes/sum_builder.h"
#include "classify/held_out.h"
#include "classify/published/term_scorer.h"

#include <oneapi/tbb/parallel_for.h>

#include <mutex>

namespace perigist::published {
namespace {

constexpr std::uint32_t calibrationFolds = 5;

class TermTrainer final : public Trainer {
public:
    TermTrainer(const TrainingSettings& settings, OptionValues options, Learner learn, int termWords)
        : garbageClass_(settings.garbageClass), options_(std::move(options)), learn_(learn), termWords_(termWords) {}

    void observe(std::uint32_t example, const AnalyzedText& text) override {
        sums_.add(example, bayes::featuresOf(text, 1));
        KeyedBag bag = keyedBagOf(text, termWords_);
        const std::scoped_lock lock(mutex_);
        bags_.resize(std::max<std::size_t>(bags_.size(), example + 1));
        bags_[example] = std::move(bag);
    }

    [[nodiscard]] TrainedModel finish(const TrainingSet& set, const JobControl& control) override {
        TrainedModel trained{.parts = sums_.finish(set, [&](double) { control.throwIfStopped(); })};
        Vocabulary vocabulary(set, bags_, termWords_);
        const auto corpus = std::make_shared<const TermCorpus>(vocabulary.corpusOf(set, std::exchange(bags_, {})));
        const std::optional<ClassId> garbage = set.find(garbageClass_);
        const HeldOut heldOut(corpus->classes, set.classSizes(), garbage, calibrationFolds, usualCalibrationSize);
        trained.leftOut =
            leaveEachOut(bayes::BayesScorer(loaderOf(trained.parts)), set, heldOut.numbersIn(set), control);

        // The trials together count as half of the work.
        const auto learn = [&](SharedCorpus examples, bool isTrial, double from, double span) {
            const JobControl ofModel{control.stop, [&](const Progress& progress) {
                                         control.report(
                                             {.stage = Stage::Learning, .share = from + (progress.share * span)});
                                     }};
            ofModel.report({.share = 0});
            control.throwIfStopped();
            return learn_({std::move(examples), options_, set.classNames, garbage, isTrial, ofModel});
        };
        for (std::uint32_t fold = 0; fold < heldOut.foldCount && !heldOut.rows.empty(); ++fold) {
            const auto isLearned = [&](std::uint32_t row) { return heldOut.foldOf[row] != fold; };
            const SharedModel model = learn(std::make_shared<const TermCorpus>(corpus->keeping(isLearned)), true,
                                            0.5 * fold / heldOut.foldCount, 0.5 / heldOut.foldCount);
            tbb::parallel_for(std::size_t{0}, heldOut.rows.size(), [&](std::size_t index) {
                control.throwIfStopped();
                if (!isLearned(heldOut.rows[index])) {
                    trained.leftOut[index].scores.scores = model->score(corpus->bags[heldOut.rows[index]]);
                }
            });
        }
        const StoredTermModel stored{std::move(vocabulary), learn(corpus, false, 0.5, 0.5)};
        stored.appendTo(trained.parts);
        trained.recipe = stored.model->recipe();
        return trained;
    }

private:
    std::string garbageClass_;
    OptionValues options_;
    Learner learn_;
    int termWords_;
    bayes::SumBuilder sums_{1};
    std::mutex mutex_;
    std::vector<KeyedBag> bags_;
};

} // namespace

std::unique_ptr<Trainer> makeTermTrainer(const TrainingSettings& settings, const OptionValues& options, Learner learn,
                                         int termWords) {
    return std::make_unique<TermTrainer>(settings, options, learn, termWords);
}

} // namespace perigist::published
