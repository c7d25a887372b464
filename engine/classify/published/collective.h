#pragma once

#include "classify/published/neighbours.h"
#include "classify/published/term_model.h"
#include "learn/rule_induction.h"

namespace perigist::published {

/// All that a collective has besides its examples.
struct CollectivePlan {
    struct Member {
        Weighting weighting{};
        float say = 1;
    };

    std::vector<Member> members;
    std::size_t k = 1;
    TermSelection selection;
    /// With rules, the first member decides where none fires.
    bool goesByRules = false;
    std::vector<Rule> rules;
    std::vector<std::string> classNames; ///< For the rules alone.
};

/// Nearest neighbours on one or more weightings, joined by a vote or by rules. A single member is plain k-NN.
class Collective final : public TermModel {
public:
    /// What a member names if the text has no neighbour.
    static constexpr ClassId noClass = mostClasses;

    Collective(SharedCorpus corpus, CollectivePlan plan);

    /// The class that each member names.
    [[nodiscard]] std::vector<ClassId> choicesFor(const Bag& bag, std::optional<std::uint32_t> skipped = {}) const {
        return ballotOf(bag, skipped).choices;
    }

    [[nodiscard]] std::vector<float> score(const Bag& bag) const override;
    [[nodiscard]] SparseVector weigh(const Bag& bag, ClassId id) const override;
    [[nodiscard]] Grounds groundsOf(const Bag& bag, ClassId id) const override;
    [[nodiscard]] std::vector<std::string> rules() const override;
    [[nodiscard]] std::string recipe() const override;
    [[nodiscard]] std::uint32_t termCount() const override { return corpus_->termCount; }
    void write(ByteWriter& bytes) const override;

private:
    struct Ballot {
        std::vector<ClassId> choices; ///< By member.
        std::vector<float> shares;    ///< By class, as the mean of the members'.
        float nearest = 0;            ///< Likewise.
    };

    [[nodiscard]] Ballot ballotOf(const Bag& bag, std::optional<std::uint32_t> skipped = {}) const;
    [[nodiscard]] Rule ruleFor(const std::vector<ClassId>& choices) const;
    [[nodiscard]] std::string textOf(const Rule& rule) const;

    SharedCorpus corpus_;
    CollectivePlan plan_;
    std::vector<std::optional<Neighbours>> members_;
};

} // namespace perigist::published
