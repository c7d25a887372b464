#include "classify/best/example_vectors.h"

#include "classify/bayes/weights.h"

#include <boost/sort/pdqsort/pdqsort.hpp>
#include <oneapi/tbb/parallel_for.h>

namespace perigist::best {
namespace {

/// A term's key, and below it its value in 1,024ths.
using PackedTerm = std::uint64_t;
constexpr unsigned valueBits = 64 - termKeyBits;
constexpr float valueSteps = 1024;

struct CountedKey {
    TermKey key = 0;
    std::uint32_t examples = 0;
};

/// In order. Sorting block by block stays in the cache.
std::vector<CountedKey> usefulKeysOf(std::span<const std::vector<PackedTerm>> examples) {
    std::vector<std::vector<TermKey>> blocks(blockCount);
    for (const std::vector<PackedTerm>& terms : examples) {
        for (const PackedTerm term : terms) {
            blocks[blockOf(term >> valueBits)].push_back(term >> valueBits);
        }
    }
    std::vector<std::vector<CountedKey>> counted(blockCount);
    tbb::parallel_for(std::uint32_t{0}, blockCount, [&](std::uint32_t block) {
        std::vector<TermKey> keys = std::move(blocks[block]);
        boost::sort::pdqsort_branchless(keys.begin(), keys.end());
        for (auto first = keys.begin(); first != keys.end();) {
            const auto end = std::find_if(first, keys.end(), [&](TermKey key) { return key != *first; });
            if (end - first > 1 || kindOf(*first) == TermKind::Word) {
                counted[block].push_back({*first, static_cast<std::uint32_t>(end - first)});
            }
            first = end;
        }
    });
    std::vector<CountedKey> all;
    for (const std::vector<CountedKey>& block : counted) {
        all.insert(all.end(), block.begin(), block.end());
    }
    return all;
}

} // namespace

ExampleVectors::ExampleVectors(const TrainingSet& set, std::span<const std::uint32_t> numbers, int ngrams,
                               bool withCharacters, const JobControl& control)
    : rows(numbers.size()), classes(numbers.size()) {
    std::vector<std::vector<PackedTerm>> packed(numbers.size());
    tbb::parallel_for(std::size_t{0}, numbers.size(), [&](std::size_t row) {
        control.throwIfStopped();
        classes[row] = set.examples[numbers[row]].classes;
        set.revisit(numbers[row], [&](const AnalyzedText& text) {
            const std::vector<Term> terms = termsOf(text, bayes::featuresOf(text, ngrams), withCharacters);
            packed[row].reserve(terms.size());
            for (const Term& term : terms) {
                packed[row].push_back((term.key << valueBits) | static_cast<std::uint16_t>(term.value * valueSteps));
            }
        });
    });

    absl::flat_hash_map<TermKey, std::uint32_t> columns;
    for (const auto& [key, examples] : usefulKeysOf(packed)) {
        columns.emplace(key, keys.size());
        keys.push_back(key);
        idfs.push_back(bayes::inverseFrequency(static_cast<std::uint32_t>(numbers.size()), examples));
    }
    tbb::parallel_for(std::size_t{0}, numbers.size(), [&](std::size_t row) {
        control.throwIfStopped();
        for (const PackedTerm term : std::exchange(packed[row], {})) {
            if (const auto found = columns.find(term >> valueBits); found != columns.end()) {
                const float value = static_cast<float>(static_cast<std::uint16_t>(term)) / valueSteps;
                rows[row].push_back({found->second, value * idfs[found->second]});
            }
        }
        rows[row].shrink_to_fit();
    });
}

SparseMatrix ExampleVectors::mixed(float characterShare) const {
    SparseMatrix matrix{static_cast<std::uint32_t>(keys.size()), rows};
    tbb::parallel_for(std::size_t{0}, rows.size(), [&](std::size_t row) {
        TermScale scale;
        for (const auto [column, value] : rows[row]) {
            scale.add(keys[column], value);
        }
        scale.settle(characterShare);
        for (SparseEntry& entry : matrix.rows[row]) {
            entry.value *= scale.of(keys[entry.column]);
        }
        std::erase_if(matrix.rows[row], [](const SparseEntry& entry) { return entry.value == 0; });
    });
    return matrix;
}

} // namespace perigist::best
