#pragma once

#include "classify/published/term_model.h"
#include "classify/published/vocabulary.h"

namespace perigist::published {

/// A term model as it is stored, after the parts of naive Bayes.
struct StoredTermModel {
    Vocabulary vocabulary;
    SharedModel model;

    void appendTo(std::vector<ModelPart>& parts) const;
    /// Throws DamagedData.
    [[nodiscard]] static StoredTermModel load(const PartLoader& parts, ModelReader read);
};

class TermScorer : public virtual Scorer {
public:
    TermScorer(StoredTermModel stored, std::shared_ptr<const Scorer> bayes)
        : stored_(std::move(stored)), bayes_(std::move(bayes)) {}

    [[nodiscard]] ClassScores score(const AnalyzedText& text) const override;
    [[nodiscard]] NgramWeights weigh(const AnalyzedText& text, ClassId id) const override;
    [[nodiscard]] Grounds groundsOf(const AnalyzedText& text, ClassId id) const override;
    [[nodiscard]] std::vector<std::string> rules() const override { return stored_.model->rules(); }

protected:
    [[nodiscard]] Bag bagOf(const AnalyzedText& text) const { return stored_.vocabulary.bagOf(text); }

private:
    StoredTermModel stored_;
    std::shared_ptr<const Scorer> bayes_;
};

} // namespace perigist::published
