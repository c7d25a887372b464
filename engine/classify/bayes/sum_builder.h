#pragma once

#include "classify/bayes/sums.h"

#include <oneapi/tbb/enumerable_thread_specific.h>

#include <deque>

namespace perigist::bayes {

/// One n-gram of one example. Training holds all of them, so they are packed into twelve bytes.
struct [[gnu::packed]] Posting {
    std::uint64_t keyAndShare;
    std::uint32_t example;

    [[nodiscard]] std::uint64_t key() const { return keyAndShare >> (64 - keyBits); }
    [[nodiscard]] std::uint16_t share() const { return static_cast<std::uint16_t>(keyAndShare); }
};

/// Counts by sorting, a block at a time. A block fits the cache, where one table of all n-grams would miss it on
/// nearly every word.
class SumBuilder {
public:
    explicit SumBuilder(int ngrams) : ngrams_(ngrams) {}

    /// Safe to call on many threads.
    void add(std::uint32_t example, const Features& features);
    /// The parts of the model, by number. `report` gets the share that is done.
    [[nodiscard]] std::vector<ModelPart> finish(const TrainingSet& set, const std::function<void(double)>& report);

private:
    /// A deque grows without copying and without room to spare.
    using Blocks = std::vector<std::deque<Posting>>;

    int ngrams_;
    tbb::enumerable_thread_specific<Blocks> postings_{std::size_t{blockCount}};
};

} // namespace perigist::bayes
