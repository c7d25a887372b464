#pragma once

#include "classify/published/published.h"
#include "classify/published/term_corpus.h"

namespace perigist::published {

/// What one method has learned. Safe to share between threads.
class TermModel {
public:
    virtual ~TermModel() = default;

    /// By class, on the scale of ClassScores.
    [[nodiscard]] virtual std::vector<float> score(const Bag& bag) const = 0;
    /// What each term does for a class. A term can be there several times.
    [[nodiscard]] virtual SparseVector weigh(const Bag& bag, ClassId id) const = 0;
    [[nodiscard]] virtual Grounds groundsOf(const Bag& /*bag*/, ClassId /*id*/) const { return {}; }
    [[nodiscard]] virtual std::vector<std::string> rules() const { return {}; }
    /// What it chose for itself, if anything.
    [[nodiscard]] virtual std::string recipe() const { return {}; }

    [[nodiscard]] virtual std::uint32_t termCount() const = 0;
    virtual void write(ByteWriter& bytes) const = 0;
};

struct LearningTask {
    SharedCorpus corpus;
    const OptionValues& options;
    std::span<const std::string> classNames;
    std::optional<ClassId> garbage;
    /// The model only serves to calibrate grades, so a long search that hardly moves the scores can be left out.
    bool isTrial = false;
    /// Its progress is the share of this one model.
    JobControl control;
};

} // namespace perigist::published
