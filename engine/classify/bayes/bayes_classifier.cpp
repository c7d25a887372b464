#include "classify/bayes/bayes.h"
#include "classify/bayes/scorer.h"

namespace perigist {
namespace {

class BayesClassifier final : public Classifier {
public:
    BayesClassifier(ByteReader header, PartLoader loader)
        : scorer_(bayes::Totals::read(header), std::move(loader)), grader_(header) {}

    [[nodiscard]] Classification classify(const AnalyzedText& text, std::size_t gradeCount) const override {
        return grader_.grade(scorer_.score(text), gradeCount);
    }

private:
    bayes::Scorer scorer_;
    Grader grader_;
};

} // namespace

std::unique_ptr<Classifier> loadBayesClassifier(PartLoader loader) {
    const std::string header = loader(bayes::headerPart);
    return std::make_unique<BayesClassifier>(ByteReader(header), std::move(loader));
}

} // namespace perigist
