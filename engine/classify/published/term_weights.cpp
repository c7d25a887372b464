#include "classify/published/term_weights.h"

#include "classify/published/published.h"
#include "core/strings.h"
#include "learn/significance.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace perigist::published {
namespace {

using InClass = TermStatistics::InClass;

double entropyOf(double part, double whole) {
    const double share = part / whole;
    return part <= 0 || part >= whole ? 0 : -(share * std::log(share)) - ((1 - share) * std::log(1 - share));
}

/// Of 95 % confidence. Below 30 cases it is Student's.
double criticalValueFor(double cases) {
    return cases < 30 ? studentQuantile(0.975, std::max(cases - 1, 1.0)) : 1.96;
}

/// One end of the confidence interval of a share; `critical` is negative for the lower one.
double boundOf(double part, double whole, double critical) {
    const double widened = whole + (2 * std::abs(critical));
    const double share = (part + std::abs(critical)) / widened;
    return share + (critical * std::sqrt(share * (1 - share) / widened));
}

class Weigher {
public:
    explicit Weigher(const TermStatistics& statistics)
        : of_(statistics), all_(statistics.examples), largestFirst_(statistics.classSizes.size()) {
        std::iota(largestFirst_.begin(), largestFirst_.end(), ClassId{0});
        std::ranges::stable_sort(largestFirst_, std::greater(), [&](ClassId id) { return of_.classSizes[id]; });
        for (const double size : of_.classSizes) {
            squaredShares_ += (size / all_) * (size / all_);
            criticalValues_.emplace_back(criticalValueFor(size), criticalValueFor(all_ - size));
        }
    }

    [[nodiscard]] double weightOf(std::uint32_t term, Weighting weighting) const {
        const std::span<const InClass> counts = of_.classesOf(term);
        const double holders = of_.termExamples[term];
        const auto highest = [&](const auto& value) {
            return std::accumulate(counts.begin(), counts.end(), 0.0,
                                   [&](double most, const InClass& one) { return std::max(most, value(one)); });
        };
        switch (weighting) {
        case Weighting::Idf:
            return std::log(all_ / holders);
        case Weighting::Gr:
            return std::max(highest([&](const InClass& one) { return gainRatio(one, holders); }),
                            gainRatioOfAbsence(counts, holders));
        case Weighting::Cw:
            return std::pow(highest([&](const InClass& one) { return confidentStrength(one, holders); }), 2);
        case Weighting::Tm2:
            return std::accumulate(counts.begin(), counts.end(), squaredShares_, [&](double sum, const InClass& one) {
                const double share = one.examples / holders;
                return sum + (share * (share - (2.0 * of_.classSizes[one.id] / all_)));
            });
        case Weighting::Rf:
            return std::log2(
                2 + highest([&](const InClass& one) { return one.examples / std::max(holders - one.examples, 1.0); }));
        case Weighting::Trr:
            return std::log2(2 + highest([&](const InClass& one) { return rateRatio(one, term); }));
        case Weighting::Ntw:
            break;
        }
        return relevanceOf(counts, of_.classSizes).weight;
    }

private:
    [[nodiscard]] double gainRatio(const InClass& one, double holders) const {
        const double size = of_.classSizes[one.id];
        const double before = entropyOf(size, all_);
        const double after = ((holders * entropyOf(one.examples, holders)) +
                              ((all_ - holders) * entropyOf(size - one.examples, all_ - holders))) /
                             all_;
        return before > 0 ? (before - after) / before : 0;
    }

    /// Of the classes that lack a term, it tells most about the largest.
    [[nodiscard]] double gainRatioOfAbsence(std::span<const InClass> counts, double holders) const {
        const auto lacking = std::ranges::find_if(
            largestFirst_, [&](ClassId id) { return !std::ranges::binary_search(counts, id, {}, &InClass::id); });
        return lacking == largestFirst_.end() ? 0 : gainRatio({*lacking}, holders);
    }

    [[nodiscard]] double confidentStrength(const InClass& one, double holders) const {
        const double size = of_.classSizes[one.id];
        const double low = boundOf(one.examples, size, -criticalValues_[one.id].first);
        const double high = boundOf(holders - one.examples, all_ - size, criticalValues_[one.id].second);
        return low > high ? std::log2(2 * low / (low + high)) : 0;
    }

    [[nodiscard]] double rateRatio(const InClass& one, std::uint32_t term) const {
        const double inClass = of_.classOccurrences[one.id];
        const double outside = std::max(of_.termOccurrences[term] - one.occurrences, 1U);
        return (one.occurrences / inClass) / (outside / std::max(of_.occurrences - inClass, 1.0));
    }

    const TermStatistics& of_;
    double all_;
    double squaredShares_ = 0;
    std::vector<ClassId> largestFirst_;
    std::vector<std::pair<double, double>> criticalValues_; ///< For each class, and for all outside it.
};

} // namespace

Weighting weightingNamed(std::string_view name) {
    const std::vector<std::string_view> names = split(weightingNames, '+');
    return static_cast<Weighting>(std::ranges::find(names, name) - names.begin());
}

std::string nameOf(Weighting weighting) {
    return std::string(split(weightingNames, '+').at(static_cast<std::size_t>(weighting)));
}

std::vector<float> termWeightsOf(const TermStatistics& statistics, Weighting weighting) {
    const Weigher weigher(statistics);
    std::vector<float> weights(statistics.termExamples.size());
    for (std::uint32_t term = 0; term < weights.size(); ++term) {
        if (statistics.termExamples[term] > 0) {
            weights[term] = static_cast<float>(std::max(weigher.weightOf(term, weighting), 0.0));
        }
    }
    return weights;
}

std::vector<float> TermSelection::appliedTo(std::vector<float> weights, const TermStatistics& statistics) const {
    std::vector<std::uint32_t> terms;
    for (std::uint32_t term = 0; term < weights.size(); ++term) {
        weights[term] = weights[term] < threshold ? 0 : weights[term];
        if (statistics.termExamples[term] > 0) {
            terms.push_back(term);
        }
    }
    const auto kept =
        terms.begin() + std::min(std::ssize(terms), std::lround(share * static_cast<double>(terms.size())));
    std::ranges::nth_element(terms, kept, std::greater(), [&](std::uint32_t term) {
        return std::tuple(weights[term], statistics.termExamples[term], term);
    });
    std::for_each(kept, terms.end(), [&](std::uint32_t term) { weights[term] = 0; });
    return weights;
}

Relevance relevanceOf(std::span<const InClass> counts, std::span<const std::uint32_t> classSizes) {
    ClassId owner = 0;
    double most = 0;
    double sum = 0;
    for (const InClass& one : counts) {
        const double rate = one.occurrences / std::max<double>(classSizes[one.id], 1);
        sum += rate;
        if (rate > most) {
            most = rate;
            owner = one.id;
        }
    }
    const auto others = static_cast<double>(std::max<std::size_t>(classSizes.size(), 2) - 1);
    return {owner, sum > 0 ? static_cast<float>((most - ((sum - most) / others)) / sum) : 0};
}

SparseVector unitVectorOf(const Bag& bag, std::span<const float> weights) {
    const auto length = static_cast<float>(bag.length);
    const float once = std::log1p(1 / length);
    SparseVector vector;
    vector.reserve(bag.entries.size());
    for (const auto [term, count] : bag.entries) {
        if (weights[term] > 0) {
            vector.push_back(
                {term, weights[term] * (count == 1 ? once : std::log1p(static_cast<float>(count) / length))});
        }
    }
    scaleToUnitLength(vector);
    return vector;
}

SparseMatrix unitVectorsOf(const TermCorpus& corpus, std::span<const float> weights) {
    SparseMatrix matrix{corpus.termCount};
    for (const Bag& bag : corpus.bags) {
        matrix.rows.push_back(unitVectorOf(bag, weights));
    }
    return matrix;
}

} // namespace perigist::published
