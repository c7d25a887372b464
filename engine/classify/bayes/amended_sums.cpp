// Applies corrections to the stored sums as each block is loaded. The sums are integers, so the result is the very
// model that training from the start would give.

#include "classify/bayes/bayes.h"
#include "classify/bayes/bayes_scorer.h"

#include <map>

namespace perigist {
namespace {

using namespace bayes;

/// One n-gram of one changed example.
struct Posting {
    std::uint64_t key = 0;
    std::uint32_t change = 0;
    std::uint16_t share = 0;
};

struct Move {
    std::vector<ClassId> from;
    std::vector<ClassId> to;
    int examples = 0; ///< 1 if the example is new, -1 if it is forgotten.
};

/// Never below 0, though the example may have been split into other n-grams when it was learned.
std::uint64_t less(std::uint64_t sum, std::uint64_t share) {
    return sum - std::min(sum, share);
}

class AmendedSums {
public:
    AmendedSums(PartLoader parts, const TrainingSet& set, const Amendment& amendment)
        : parts_(std::move(parts)), presentIds_(amendment.presentIds) {
        const std::string header = parts_(headerPart);
        ByteReader bytes(header);
        totals_ = Totals::read(bytes);
        const std::vector<std::uint64_t> stored =
            std::exchange(totals_.classSums, std::vector<std::uint64_t>(set.classNames.size()));
        if (stored.size() != presentIds_.size()) {
            throw Error(Fault::DamagedData);
        }
        for (std::size_t id = 0; id < stored.size(); ++id) {
            if (presentIds_[id]) {
                totals_.classSums[*presentIds_[id]] = stored[id];
            }
        }
        for (const Amendment::Change& change : amendment.changes) {
            const std::vector<ClassId>& now = set.examples[change.example].classes;
            moves_.push_back({change.before, now, (now.empty() ? 0 : 1) - (change.wasLearned ? 1 : 0)});
            set.revisit(change.example,
                        [&](const AnalyzedText& text) { addLastMove(featuresOf(text, totals_.ngrams)); });
        }
    }

    [[nodiscard]] const Totals& totals() const { return totals_; }

    [[nodiscard]] std::string scoredPartOf(std::uint32_t block) const {
        std::map<std::uint64_t, FeatureSums> changed;
        for (const Posting& posting : postings_[block]) {
            changed[posting.key].key = posting.key;
        }
        FeatureSums sums;
        const std::string scored = parts_(scoredPart(block));
        const std::string rare = changed.empty() ? std::string() : parts_(rarePart(block));
        for (const std::string* part : {&scored, &rare}) {
            auto next = changed.begin();
            for (ByteReader bytes(*part); !bytes.atEnd() && next != changed.end();) {
                read(bytes, sums);
                next = std::find_if(next, changed.end(), [&](const auto& one) { return one.first >= sums.key; });
                if (next != changed.end() && next->first == sums.key) {
                    next->second = sums;
                }
            }
        }
        for (const Posting& posting : postings_[block]) {
            apply(moves_[posting.change], posting.share, changed[posting.key]);
        }
        return merged(scored, changed);
    }

private:
    void addLastMove(const Features& features) {
        std::uint64_t sum = 0;
        for (const Feature& feature : features.all) {
            const std::uint16_t share = features.shareOf(feature);
            postings_[feature.block()].push_back({feature.key(), static_cast<std::uint32_t>(moves_.size() - 1), share});
            sum += share;
        }
        const Move& move = moves_.back();
        totals_.examples += move.examples;
        for (const ClassId id : move.from) {
            totals_.classSums[id] = less(totals_.classSums[id], sum);
        }
        for (const ClassId id : move.to) {
            totals_.classSums[id] += sum;
        }
    }

    /// With the present ids, and without the classes that are gone.
    void read(ByteReader& bytes, FeatureSums& sums) const {
        sums.read(bytes);
        std::erase_if(sums.classes,
                      [&](const ClassSum& one) { return one.id >= presentIds_.size() || !presentIds_[one.id]; });
        for (ClassSum& one : sums.classes) {
            one.id = *presentIds_[one.id];
        }
    }

    static void apply(const Move& move, std::uint16_t share, FeatureSums& sums) {
        const auto sumOf = [&](ClassId id) -> std::uint64_t& {
            const auto place = std::ranges::lower_bound(sums.classes, id, {}, &ClassSum::id);
            return (place != sums.classes.end() && place->id == id ? place : sums.classes.insert(place, {id}))->sum;
        };
        sums.examples =
            static_cast<std::uint32_t>(std::max<std::int64_t>(std::int64_t{sums.examples} + move.examples, 0));
        for (const ClassId id : move.from) {
            sumOf(id) = less(sumOf(id), share);
        }
        for (const ClassId id : move.to) {
            sumOf(id) += share;
        }
        std::erase_if(sums.classes, [](const ClassSum& one) { return one.sum == 0; });
    }

    [[nodiscard]] std::string merged(std::string_view scored,
                                     const std::map<std::uint64_t, FeatureSums>& changed) const {
        ByteWriter part;
        auto next = changed.begin();
        const auto writeChangedUpTo = [&](std::uint64_t key) {
            for (; next != changed.end() && next->first <= key; ++next) {
                if (isScored(next->first, next->second.examples)) {
                    next->second.write(part);
                }
            }
        };
        FeatureSums sums;
        for (ByteReader bytes(scored); !bytes.atEnd();) {
            read(bytes, sums);
            writeChangedUpTo(sums.key);
            if (next == changed.begin() || std::prev(next)->first != sums.key) {
                sums.write(part);
            }
        }
        writeChangedUpTo(~std::uint64_t{0});
        return part.take();
    }

    PartLoader parts_;
    std::vector<std::optional<ClassId>> presentIds_;
    Totals totals_;
    std::vector<Move> moves_;
    std::vector<std::vector<Posting>> postings_{blockCount};
};

} // namespace

std::unique_ptr<ForgetfulScorer> amendBayes(const PartLoader& parts, const TrainingSet& set,
                                            const Amendment& amendment) {
    const auto sums = std::make_shared<const AmendedSums>(parts, set, amendment);
    return std::make_unique<BayesScorer>(sums->totals(),
                                         [sums](std::uint32_t block) { return sums->scoredPartOf(block); });
}

} // namespace perigist
