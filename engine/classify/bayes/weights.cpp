#include "classify/bayes/weights.h"

#include <numeric>

namespace perigist::bayes {

Weighing::Weighing(const Totals& totals)
    : examples_(totals.examples),
      perOtherClass_(1 / static_cast<float>(std::max<std::size_t>(totals.classSums.size(), 2) - 1)) {
    const std::vector<std::uint64_t>& sums = totals.classSums;
    const double mean = static_cast<double>(std::reduce(sums.begin(), sums.end())) / static_cast<double>(sums.size());
    for (const std::uint64_t sum : sums) {
        massPerShare_.push_back(sum == 0 ? 0 : static_cast<float>(mean / static_cast<double>(sum) / unitShare));
    }
}

WeightBlock::WeightBlock(std::string_view part, const Weighing& weighing) {
    constexpr std::size_t bytesPerFeature = 16; // About; only to reserve room.
    weights_.reserve(part.size() / bytesPerFeature);
    entries_.reserve(3 * weights_.capacity());
    FeatureSums sums;
    for (ByteReader bytes(part); !bytes.atEnd();) {
        sums.read(bytes);
        const std::size_t first = entries_.size();
        float inAll = 0;
        for (const ClassSum& one : sums.classes) {
            if (one.id >= weighing.classCount()) {
                throw Error(Fault::DamagedData);
            }
            entries_.push_back({.id = one.id, .mass = static_cast<float>(one.sum) * weighing.massPerShare(one.id)});
            inAll += entries_.back().mass;
        }
        const float unseen = weighing.logOdds(0, inAll);
        for (Entry& entry : std::span(entries_).subspan(first)) {
            entry.gain = weighing.logOdds(entry.mass, inAll) - unseen;
        }
        weights_.push_back(
            {sums.key, static_cast<std::uint32_t>(first), sums.examples, weighing.idf(sums.examples), unseen});
    }
    weights_.push_back({.key = ~std::uint64_t{0}, .firstEntry = static_cast<std::uint32_t>(entries_.size())});

    directory_.resize(std::bit_ceil(weights_.size()));
    shift_ = keyBits - static_cast<unsigned>(std::countr_zero(directory_.size()));
    for (std::uint32_t slot = 0, next = 0; slot < directory_.size(); ++slot) {
        while (weights_[next].key >> shift_ < slot) {
            ++next;
        }
        directory_[slot] = next;
    }
}

} // namespace perigist::bayes
