#include "classify/published/collective.h"
#include "classify/published/relevance.h"

#include <algorithm>

namespace perigist::published {
namespace {

/// The classes of the first stage. A tie passes.
constexpr ClassId onTopicSide = 0;
constexpr ClassId garbageSide = 1;

/// Nearest neighbours decide whether a text is garbage, and term relevance classifies the rest.
class TwoStage final : public TermModel {
public:
    /// Without a filter, all texts pass.
    TwoStage(SharedModel classifier, SharedModel filter, ClassId garbage)
        : classifier_(std::move(classifier)), filter_(std::move(filter)), garbage_(garbage) {}

    [[nodiscard]] std::vector<float> score(const Bag& bag) const override {
        std::vector<float> scores = classifier_->score(bag);
        if (filter_) {
            const std::vector<float> sides = filter_->score(bag);
            if (sides.size() <= garbageSide || scores.size() <= garbage_) {
                throw Error(Fault::DamagedData);
            }
            const float lead = sides[garbageSide] - sides[onTopicSide];
            scores[garbage_] = lead > 0 ? std::ranges::max(scores) + lead : -1;
        }
        return scores;
    }

    [[nodiscard]] SparseVector weigh(const Bag& bag, ClassId id) const override {
        return filter_ && id == garbage_ ? filter_->weigh(bag, garbageSide) : classifier_->weigh(bag, id);
    }

    [[nodiscard]] Grounds groundsOf(const Bag& bag, ClassId id) const override {
        return filter_ && id == garbage_ ? filter_->groundsOf(bag, garbageSide) : Grounds();
    }

    [[nodiscard]] std::uint32_t termCount() const override { return classifier_->termCount(); }

    void write(ByteWriter& bytes) const override {
        classifier_->write(bytes);
        if (filter_) {
            bytes.count(garbage_);
            filter_->write(bytes);
        }
    }

private:
    SharedModel classifier_;
    SharedModel filter_;
    ClassId garbage_;
};

} // namespace

SharedModel learnTwoStage(const LearningTask& task) {
    const TermCorpus& corpus = *task.corpus;
    const auto isOnTopic = [&](std::uint32_t row) { return !hasOnly(corpus.classes[row], task.garbage); };
    SharedModel filter;
    if (task.garbage) {
        auto sides = std::make_shared<TermCorpus>(corpus);
        sides->classCount = 2;
        for (std::uint32_t row = 0; row < corpus.size(); ++row) {
            sides->classes[row] = {isOnTopic(row) ? onTopicSide : garbageSide};
        }
        filter = std::make_shared<Collective>(
            sides, CollectivePlan{{{weightingNamed(task.options.text("weighting"))}}, task.options.count("k")});
    }
    return std::make_shared<TwoStage>(RelevantTerms(TermStatistics(corpus.keeping(isOnTopic))).model(), filter,
                                      task.garbage.value_or(0));
}

SharedModel readTwoStage(ByteReader& bytes) {
    const SharedModel classifier = readLinear(bytes);
    if (bytes.atEnd()) {
        return std::make_shared<TwoStage>(classifier, nullptr, 0);
    }
    const auto garbage = bytes.count<ClassId>();
    const SharedModel filter = readCollective(bytes);
    if (filter->termCount() != classifier->termCount()) {
        throw Error(Fault::DamagedData);
    }
    return std::make_shared<TwoStage>(classifier, filter, garbage);
}

} // namespace perigist::published
