#include "classify/bayes/bayes.h"
#include "classify/bayes/scorer.h"

#include <boost/sort/pdqsort/pdqsort.hpp>
#include <oneapi/tbb/enumerable_thread_specific.h>
#include <oneapi/tbb/parallel_for.h>

#include <deque>

namespace perigist {
namespace {

using namespace bayes;

/// One n-gram of one example. Training holds all of them, so they are packed into twelve bytes.
struct [[gnu::packed]] Posting {
    std::uint64_t keyAndShare;
    std::uint32_t example;

    [[nodiscard]] std::uint64_t key() const { return keyAndShare >> (64 - keyBits); }
    [[nodiscard]] std::uint16_t share() const { return static_cast<std::uint16_t>(keyAndShare); }
};

/// Adds up the postings of one block, a key at a time.
class BlockSummer {
public:
    BlockSummer(const TrainingSet& set, std::vector<std::uint64_t>& classSums)
        : set_(&set), classSums_(&classSums), pending_(set.classNames.size()) {}

    void add(const Posting& posting) {
        if (posting.key() != sums_.key) {
            flush();
            sums_.key = posting.key();
        }
        const std::vector<ClassId>& classes = set_->examples[posting.example].classes;
        sums_.examples += classes.empty() ? 0 : 1;
        for (const ClassId id : classes) {
            if (pending_[id] == 0) {
                sums_.classes.push_back({id});
            }
            pending_[id] += posting.share();
        }
    }

    void finish(std::string& scored, std::string& rare) {
        flush();
        scored = scored_.take();
        rare = rare_.take();
        scored.shrink_to_fit();
        rare.shrink_to_fit();
    }

private:
    void flush() {
        if (sums_.examples == 0) {
            return;
        }
        if (sums_.classes.size() > 1) {
            std::ranges::sort(sums_.classes, {}, &ClassSum::id);
        }
        for (ClassSum& one : sums_.classes) {
            one.sum = std::exchange(pending_[one.id], 0);
            (*classSums_)[one.id] += one.sum;
        }
        sums_.write(isScored(sums_.key, sums_.examples) ? scored_ : rare_);
        sums_.examples = 0;
        sums_.classes.clear();
    }

    const TrainingSet* set_;
    std::vector<std::uint64_t>* classSums_;
    std::vector<std::uint64_t> pending_;
    FeatureSums sums_;
    ByteWriter scored_;
    ByteWriter rare_;
};

/// Counts by sorting, a block at a time. A block fits the cache, where one table of all n-grams would miss it on
/// nearly every word.
class BayesTrainer final : public Trainer {
public:
    explicit BayesTrainer(TrainingSettings settings) : settings_(std::move(settings)) {}

    void observe(std::uint32_t example, const AnalyzedText& text) override {
        const Features features = featuresOf(text, settings_.ngrams);
        Blocks& blocks = postings_.local();
        for (const Feature& feature : features.all) {
            blocks[feature.block].push_back({feature.key << (64 - keyBits) | features.shareOf(feature), example});
        }
    }

    [[nodiscard]] std::vector<ModelPart> finish(const TrainingSet& set, const JobControl& control) override {
        std::vector<ModelPart> parts(rarePart(blockCount));
        for (std::uint32_t number = 0; number < parts.size(); ++number) {
            parts[number].number = number;
        }
        const Totals totals = sumBlocks(set, parts, control);
        ByteWriter header;
        totals.write(header);
        calibrate(set, totals, parts, control).write(header);
        parts[headerPart].bytes = header.take();
        std::erase_if(parts, [](const ModelPart& part) { return part.bytes.empty(); });
        return parts;
    }

private:
    /// A deque grows without copying and without room to spare.
    using Blocks = std::vector<std::deque<Posting>>;

    Totals sumBlocks(const TrainingSet& set, std::vector<ModelPart>& parts, const JobControl& control) {
        Totals totals{.ngrams = settings_.ngrams, .classSums = std::vector<std::uint64_t>(set.classNames.size())};
        tbb::enumerable_thread_specific<std::vector<std::uint64_t>> classSums(totals.classSums);
        std::mutex progress;
        double done = 0;
        tbb::parallel_for(std::uint32_t{0}, blockCount, [&](std::uint32_t block) {
            control.throwIfStopped();
            std::vector<Posting> postings;
            for (Blocks& blocks : postings_) {
                postings.insert(postings.end(), blocks[block].begin(), blocks[block].end());
                blocks[block].clear();
            }
            boost::sort::pdqsort_branchless(postings.begin(), postings.end(),
                                            [](const Posting& a, const Posting& b) { return a.key() < b.key(); });
            BlockSummer summer(set, classSums.local());
            for (const Posting& posting : postings) {
                summer.add(posting);
            }
            summer.finish(parts[scoredPart(block)].bytes, parts[rarePart(block)].bytes);
            const std::scoped_lock lock(progress);
            control.report({.stage = Stage::Learning, .share = ++done / blockCount});
        });
        for (const std::vector<std::uint64_t>& sums : classSums) {
            std::ranges::transform(totals.classSums, sums, totals.classSums.begin(), std::plus());
        }
        totals.examples = static_cast<std::uint32_t>(
            std::ranges::count_if(set.examples, [](const LabelledExample& one) { return !one.classes.empty(); }));
        return totals;
    }

    [[nodiscard]] Grader calibrate(const TrainingSet& set, const Totals& totals, const std::vector<ModelPart>& parts,
                                   const JobControl& control) const {
        const Scorer scorer(totals, [&](std::uint32_t number) { return parts[number].bytes; });
        const std::vector<std::uint32_t> sample = calibrationSample(set);
        std::vector<LeftOutExample> leftOut(sample.size());
        tbb::parallel_for(std::size_t{0}, sample.size(), [&](std::size_t index) {
            control.throwIfStopped();
            const std::vector<ClassId>& classes = set.examples[sample[index]].classes;
            set.revisit(sample[index], [&](const AnalyzedText& text) {
                leftOut[index] = {scorer.scoreLeftOut(text, classes), classes};
            });
        });
        return {set, settings_.garbageClass, leftOut};
    }

    TrainingSettings settings_;
    tbb::enumerable_thread_specific<Blocks> postings_{std::size_t{blockCount}};
};

} // namespace

std::unique_ptr<Trainer> makeBayesTrainer(const TrainingSettings& settings) {
    return std::make_unique<BayesTrainer>(settings);
}

} // namespace perigist
