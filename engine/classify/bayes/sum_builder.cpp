#include "classify/bayes/sum_builder.h"

#include <bit>
#include <numeric>
#include <oneapi/tbb/parallel_for.h>

namespace perigist::bayes {
namespace {

/// The classes of all examples side by side, where they stay in the cache.
class ExampleClasses {
public:
    explicit ExampleClasses(const TrainingSet& set) {
        for (const LabelledExample& example : set.examples) {
            ids_.append_range(example.classes);
            ends_.push_back(static_cast<std::uint32_t>(ids_.size()));
        }
    }

    [[nodiscard]] std::span<const ClassId> of(std::uint32_t example) const {
        return {ids_.data() + ends_[example], ends_[example + 1] - ends_[example]};
    }

private:
    std::vector<ClassId> ids_;
    std::vector<std::uint32_t> ends_{0};
};

/// Empties the lists. Keys are evenly spread, so counting by their top bits leaves only a few to sort together.
std::vector<Posting> sortedByKey(std::span<std::deque<Posting>* const> lists) {
    std::size_t count = 0;
    for (const std::deque<Posting>* list : lists) {
        count += list->size();
    }
    std::vector<std::uint32_t> ends(std::bit_ceil(count + 2));
    const auto slotOf = [shift = 64 - std::countr_zero(ends.size())](const Posting& one) {
        return one.keyAndShare >> shift;
    };
    for (const std::deque<Posting>* list : lists) {
        for (const Posting& posting : *list) {
            ++ends[slotOf(posting)];
        }
    }
    std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), 0U);
    std::vector<Posting> sorted(count);
    for (std::deque<Posting>* list : lists) {
        for (const Posting& posting : *list) {
            sorted[ends[slotOf(posting)]++] = posting;
        }
        list->clear();
    }
    for (auto next = sorted.begin();
         (next = std::ranges::is_sorted_until(next, sorted.end(), {}, &Posting::key)) != sorted.end();) {
        const std::size_t slot = slotOf(*next);
        next = sorted.begin() + ends[slot];
        std::ranges::sort(sorted.begin() + (slot == 0 ? 0 : ends[slot - 1]), next, {}, &Posting::key);
    }
    return sorted;
}

/// Adds up the postings of one block, a key at a time.
class BlockSummer {
public:
    BlockSummer(const ExampleClasses& classes, std::vector<std::uint64_t>& classSums)
        : classes_(&classes), classSums_(&classSums), pending_(classSums.size()) {}

    void add(const Posting& posting) {
        if (posting.key() != sums_.key) {
            flush();
            sums_.key = posting.key();
        }
        const std::span<const ClassId> classes = classes_->of(posting.example);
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

    const ExampleClasses* classes_;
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
    const ExampleClasses classes(set);
    std::mutex progress;
    double done = 0;
    tbb::parallel_for(std::uint32_t{0}, blockCount, [&](std::uint32_t block) {
        std::vector<std::deque<Posting>*> lists;
        for (Blocks& blocks : postings_) {
            lists.push_back(&blocks[block]);
        }
        BlockSummer summer(classes, classSums.local());
        for (const Posting& posting : sortedByKey(lists)) {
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
