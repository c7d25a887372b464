#include "classify/bayes/bayes.h"
#include "classify/published/neighbours.h"
#include "classify/published/term_scorer.h"

#include <algorithm>
#include <cmath>

namespace perigist::published {
namespace {

/// The usual constants of BM25.
constexpr float saturation = 1.2F;
constexpr float lengthEffect = 0.75F;
/// The score of a class that has every hit.
constexpr float wholePollScore = 4;

struct PollPlan {
    /// Archives store these by number.
    enum class Count : std::uint8_t { Majority, Weighted, Unbiased };

    Count count{};
    std::uint32_t hits = 0;
    float cutoff = 1;
    std::uint32_t queryTerms = 0;
};

/// Searches the examples with BM25, and polls the labels of the hits.
class Poll final : public TermModel {
public:
    Poll(SharedCorpus corpus, PollPlan plan)
        : corpus_(std::move(corpus)), plan_(plan), statistics_(*corpus_), index_(searchedVectors()) {}

    [[nodiscard]] const TermCorpus& corpus() const { return *corpus_; }
    [[nodiscard]] const PollPlan& plan() const { return plan_; }

    [[nodiscard]] std::vector<float> score(const Bag& bag) const override { return scoreWithout(bag, {}); }

    [[nodiscard]] std::vector<float> scoreWithout(const Bag& bag, std::optional<std::uint32_t> skipped) const {
        const std::vector<Voter> voters = votersFor(bag, skipped);
        std::vector<float> scores = sharesOf(voters, *corpus_);
        const float most = std::ranges::max(scores);
        float mostUnbiased = 0;
        for (ClassId id = 0; id < scores.size() && plan_.count == PollPlan::Count::Unbiased; ++id) {
            scores[id] /= static_cast<float>(std::max(statistics_.classSizes[id], 1U));
            mostUnbiased = std::max(mostUnbiased, scores[id]);
        }
        const float scale = wholePollScore * (mostUnbiased > 0 ? most / mostUnbiased : 1);
        std::ranges::for_each(scores, [&](float& score) { score *= scale; });
        return scores;
    }

    [[nodiscard]] SparseVector weigh(const Bag& bag, ClassId id) const override {
        return sharedTermsOf(queryOf(bag), id, votersFor(bag, {}), *corpus_,
                             [&](const Bag& one) { return vectorOf(one); });
    }

    [[nodiscard]] Grounds groundsOf(const Bag& bag, ClassId id) const override {
        return {neighboursIn(id, votersFor(bag, {}), *corpus_)};
    }

    [[nodiscard]] std::uint32_t termCount() const override { return corpus_->termCount; }

    void write(ByteWriter& bytes) const override {
        corpus_->write(bytes);
        bytes.fixed(plan_.count);
        bytes.fixed(plan_.hits);
        bytes.fixed(plan_.cutoff);
        bytes.fixed(plan_.queryTerms);
    }

private:
    [[nodiscard]] SparseVector vectorOf(const Bag& bag) const {
        const auto relativeLength = static_cast<float>(bag.length / (statistics_.occurrences / statistics_.examples));
        const float damping = saturation * (1 - lengthEffect + (lengthEffect * relativeLength));
        SparseVector vector;
        vector.reserve(bag.entries.size());
        for (const auto [term, count] : bag.entries) {
            vector.push_back({term, static_cast<float>(count) / (static_cast<float>(count) + damping)});
        }
        return vector;
    }

    [[nodiscard]] SparseMatrix searchedVectors() const {
        SparseMatrix matrix{corpus_->termCount};
        for (const Bag& bag : corpus_->bags) {
            matrix.rows.push_back(vectorOf(bag));
        }
        return matrix;
    }

    /// The most telling terms.
    [[nodiscard]] SparseVector queryOf(const Bag& bag) const {
        SparseVector query;
        for (const auto [term, count] : bag.entries) {
            if (const double holders = statistics_.termExamples[term]; holders > 0) {
                const double idf = std::log1p((statistics_.examples - holders + 0.5) / (holders + 0.5));
                query.push_back({term, static_cast<float>(idf * (1 + std::log(count)))});
            }
        }
        if (query.size() > plan_.queryTerms) {
            std::ranges::stable_sort(query, std::greater(), &SparseEntry::value);
            query.resize(plan_.queryTerms);
            std::ranges::sort(query, {}, &SparseEntry::column);
        }
        return query;
    }

    [[nodiscard]] std::vector<Voter> votersFor(const Bag& bag, std::optional<std::uint32_t> skipped) const {
        const std::vector<InvertedIndex::Hit> hits = index_.search(queryOf(bag), plan_.hits, skipped);
        std::vector<Voter> voters;
        float sum = 0;
        for (const auto [row, product] : hits) {
            if (const float nearness = product / hits[0].product; 1 - nearness <= plan_.cutoff) {
                // In a majority the nearer hits break ties, and all of them together weigh less than a vote.
                const float vote = 1 + (nearness / static_cast<float>(plan_.hits + 1));
                sum +=
                    voters
                        .emplace_back(Voter{row, nearness, plan_.count == PollPlan::Count::Majority ? vote : nearness})
                        .weight;
            }
        }
        for (Voter& voter : voters) {
            voter.weight /= sum;
        }
        return voters;
    }

    SharedCorpus corpus_;
    PollPlan plan_;
    TermStatistics statistics_;
    InvertedIndex index_;
};

class AmendedPoll final : public TermScorer, public ForgetfulScorer {
public:
    AmendedPoll(Vocabulary vocabulary, const std::shared_ptr<const Poll>& poll,
                const std::shared_ptr<const ForgetfulScorer>& bayes)
        : TermScorer({std::move(vocabulary), poll}, bayes), poll_(poll), forgetfulBayes_(bayes) {}

    [[nodiscard]] ClassScores scoreLeftOut(const AnalyzedText& text, std::span<const ClassId> classes) const override {
        const Bag bag = bagOf(text);
        const std::vector<Bag>& bags = poll_->corpus().bags;
        const auto own = std::ranges::find(bags, bag);
        ClassScores scores = forgetfulBayes_->scoreLeftOut(text, classes);
        scores.scores = poll_->scoreWithout(
            bag, own == bags.end() ? std::nullopt : std::optional(static_cast<std::uint32_t>(own - bags.begin())));
        return scores;
    }

private:
    std::shared_ptr<const Poll> poll_;
    std::shared_ptr<const ForgetfulScorer> forgetfulBayes_;
};

SharedModel pollOf(const LearningTask& task, PollPlan::Count count) {
    return std::make_shared<Poll>(task.corpus, PollPlan{count, static_cast<std::uint32_t>(task.options.count("k")),
                                                        task.options.number("cutoff"),
                                                        static_cast<std::uint32_t>(task.options.count("terms"))});
}

} // namespace

SharedModel learnMajorityPoll(const LearningTask& task) {
    return pollOf(task, PollPlan::Count::Majority);
}

SharedModel learnWeightedPoll(const LearningTask& task) {
    return pollOf(task, PollPlan::Count::Weighted);
}

SharedModel learnUnbiasedPoll(const LearningTask& task) {
    return pollOf(task, PollPlan::Count::Unbiased);
}

SharedModel readPoll(ByteReader& bytes) {
    auto corpus = std::make_shared<const TermCorpus>(TermCorpus::read(bytes));
    return std::make_shared<Poll>(std::move(corpus),
                                  PollPlan{bytes.fixed<PollPlan::Count>(), bytes.fixed<std::uint32_t>(),
                                           bytes.fixed<float>(), bytes.fixed<std::uint32_t>()});
}

std::unique_ptr<ForgetfulScorer> amendPoll(const PartLoader& parts, const TrainingSet& set,
                                           const Amendment& amendment) {
    const StoredTermModel stored = StoredTermModel::load(parts, readPoll);
    const auto& before = dynamic_cast<const Poll&>(*stored.model);
    const std::vector<Hash>& fingerprints = before.corpus().fingerprints;
    std::vector<KeyedBag> bags(set.examples.size());
    for (const std::uint32_t number : set.learned()) {
        const auto found = std::ranges::lower_bound(fingerprints, set.examples[number].fingerprint);
        if (found == fingerprints.end() || *found != set.examples[number].fingerprint) {
            set.revisit(number, [&](const AnalyzedText& text) { bags[number] = keyedBagOf(text, 1); });
            continue;
        }
        for (const auto [term, count] : before.corpus().bags[found - fingerprints.begin()].entries) {
            bags[number].emplace_back(stored.vocabulary.keyOf(term), count);
        }
    }
    Vocabulary vocabulary(set, bags, 1);
    const auto poll =
        std::make_shared<const Poll>(std::make_shared<const TermCorpus>(vocabulary.corpusOf(set, bags)), before.plan());
    return std::make_unique<AmendedPoll>(std::move(vocabulary), poll, amendBayes(parts, set, amendment));
}

} // namespace perigist::published
