#include "classify/published/term_scorer.h"

#include "classify/bayes/bayes.h"
#include "classify/bayes/sums.h"

namespace perigist::published {
namespace {

/// Far below the size that SQLite allows a blob.
constexpr std::size_t partBytes = 16U << 20U;

} // namespace

void StoredTermModel::appendTo(std::vector<ModelPart>& parts) const {
    ByteWriter writer;
    vocabulary.write(writer);
    model->write(writer);
    const std::string bytes = writer.take();
    for (std::uint32_t index = 0; index * partBytes < bytes.size(); ++index) {
        parts.push_back({bayes::partCount + index, bytes.substr(index * partBytes, partBytes)});
    }
}

StoredTermModel StoredTermModel::load(const PartLoader& parts, ModelReader read) {
    std::string whole;
    for (std::uint32_t index = 0; whole.size() == index * partBytes; ++index) {
        whole += parts(bayes::partCount + index);
    }
    ByteReader bytes(whole);
    StoredTermModel stored{Vocabulary(bytes), read(bytes)};
    if (stored.model->termCount() != stored.vocabulary.size()) {
        throw Error(Fault::DamagedData);
    }
    return stored;
}

ClassScores TermScorer::score(const AnalyzedText& text) const {
    ClassScores scores = bayes_->score(text);
    scores.scores = stored_.model->score(bagOf(text));
    if (scores.scores.size() != scores.support.size()) {
        throw Error(Fault::DamagedData);
    }
    return scores;
}

NgramWeights TermScorer::weigh(const AnalyzedText& text, ClassId id) const {
    NgramWeights weights;
    for (const auto [term, weight] : stored_.model->weigh(bagOf(text), id)) {
        weights[stored_.vocabulary.keyOf(term)] += weight;
    }
    return weights;
}

Grounds TermScorer::groundsOf(const AnalyzedText& text, ClassId id) const {
    return stored_.model->groundsOf(bagOf(text), id);
}

std::unique_ptr<Scorer> loadTermScorer(const PartLoader& parts, ModelReader read) {
    return std::make_unique<TermScorer>(StoredTermModel::load(parts, read), loadBayes(parts));
}

} // namespace perigist::published
