#include "classify/bayes/term_lists.h"

namespace perigist::bayes {
namespace {

constexpr float massOfUsualWeight = 0.08F;
constexpr float heaviestWeight = 100;

std::string partOf(std::vector<ListedTerm> terms) {
    // Of the entries of one class that have the same stems, the heaviest counts.
    std::ranges::sort(terms, {},
                      [](const ListedTerm& term) { return std::tuple(term.feature.key(), term.id, -term.weight); });
    ByteWriter bytes;
    for (auto term = terms.begin(); term != terms.end();) {
        FeatureSums sums{.key = term->feature.key()};
        for (; term != terms.end() && term->feature.key() == sums.key; ++term) {
            if (sums.classes.empty() || sums.classes.back().id != term->id) {
                const float weight = std::min(term->weight, heaviestWeight);
                sums.classes.push_back(
                    {term->id, static_cast<std::uint64_t>(weight * weight * massOfUsualWeight * unitShare)});
                ++sums.examples;
            }
        }
        sums.write(bytes);
    }
    return bytes.take();
}

} // namespace

std::unique_ptr<BayesScorer> scorerOf(std::vector<ListedTerm> terms, std::size_t classCount) {
    // A long list must not make each of its terms lighter, and a listed phrase is no weaker than a word.
    Totals totals{.ngrams = 1,
                  .examples = static_cast<std::uint32_t>(classCount),
                  .classSums = std::vector<std::uint64_t>(classCount, 1),
                  .listed = true};
    for (const ListedTerm& term : terms) {
        totals.ngrams = std::max<int>(totals.ngrams, term.feature.length);
    }
    const auto blockOf = [](const ListedTerm& term) { return term.feature.block(); };
    std::ranges::sort(terms, {}, blockOf);
    return std::make_unique<BayesScorer>(std::move(totals), [terms = std::move(terms), blockOf](std::uint32_t block) {
        const auto inBlock = std::ranges::equal_range(terms, block, {}, blockOf);
        return partOf({inBlock.begin(), inBlock.end()});
    });
}

} // namespace perigist::bayes
