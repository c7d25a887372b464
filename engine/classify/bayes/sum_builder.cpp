#include "classify/bayes/sum_builder.h"

#include <boost/sort/pdqsort/pdqsort.hpp>
#include <oneapi/tbb/parallel_for.h>

namespace perigist::bayes {
namespace {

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

} // namespace

void SumBuilder::add(std::uint32_t example, const Features& features) {
    Blocks& blocks = postings_.local();
    for (const Feature& feature : features.all) {
        blocks[feature.block()].push_back({feature.key() << (64 - keyBits) | features.shareOf(feature), example});
    }
}

std::vector<ModelPart> SumBuilder::finish(const TrainingSet& set, const std::function<void(double)>& report) {
    std::vector<ModelPart> parts(partCount);
    for (std::uint32_t number = 0; number < parts.size(); ++number) {
        parts[number].number = number;
    }
    Totals totals{.ngrams = ngrams_, .classSums = std::vector<std::uint64_t>(set.classNames.size())};
    tbb::enumerable_thread_specific<std::vector<std::uint64_t>> classSums(totals.classSums);
    std::mutex progress;
    double done = 0;
    tbb::parallel_for(std::uint32_t{0}, blockCount, [&](std::uint32_t block) {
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
        report(++done / blockCount);
    });
    for (const std::vector<std::uint64_t>& sums : classSums) {
        std::ranges::transform(totals.classSums, sums, totals.classSums.begin(), std::plus());
    }
    totals.examples = static_cast<std::uint32_t>(
        std::ranges::count_if(set.examples, [](const LabelledExample& one) { return !one.classes.empty(); }));
    ByteWriter header;
    totals.write(header);
    parts[headerPart].bytes = header.take();
    std::erase_if(parts, [](const ModelPart& part) { return part.bytes.empty(); });
    return parts;
}

} // namespace perigist::bayes
