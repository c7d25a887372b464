#include "classify/published/vocabulary.h"

#include "text/ngrams.h"

#include <oneapi/tbb/parallel_for.h>

#include <algorithm>

namespace perigist::published {

KeyedBag keyedBagOf(const AnalyzedText& text, int termWords) {
    const std::vector<Ngram> ngrams = countNgrams(text, termWords);
    KeyedBag bag;
    bag.reserve(ngrams.size());
    for (const Ngram& ngram : ngrams) {
        if (ngram.count > 0) {
            bag.emplace_back(ngram.key, ngram.count);
        }
    }
    return bag;
}

Vocabulary::Vocabulary(const TrainingSet& set, std::span<const KeyedBag> bags, int termWords) : termWords_(termWords) {
    for (const std::uint32_t number : set.learned()) {
        for (const auto& [key, count] : bags[number]) {
            if (terms_.try_emplace(key).second) {
                keys_.push_back(key);
            }
        }
    }
    std::ranges::sort(keys_);
    index();
}

Vocabulary::Vocabulary(ByteReader& bytes)
    : termWords_(1 + static_cast<int>(readIndex(bytes, longestNgram))), keys_(bytes.numbers<Hash>()) {
    index();
}

void Vocabulary::write(ByteWriter& bytes) const {
    bytes.count(termWords_ - 1);
    bytes.numbers(keys_);
}

void Vocabulary::index() {
    terms_.reserve(keys_.size());
    for (std::uint32_t term = 0; term < size(); ++term) {
        terms_[keys_[term]] = term;
    }
}

Bag Vocabulary::bagOf(const KeyedBag& keyed) const {
    Bag bag;
    bag.entries.reserve(keyed.size());
    for (const auto& [key, count] : keyed) {
        bag.length += count;
        if (const auto found = terms_.find(key); found != terms_.end()) {
            bag.entries.push_back({found->second, count});
        }
    }
    std::ranges::sort(bag.entries, {}, &Bag::Entry::term);
    return bag;
}

TermCorpus Vocabulary::corpusOf(const TrainingSet& set, std::span<const KeyedBag> bags) const {
    const std::vector<std::uint32_t> numbers = set.learned();
    TermCorpus corpus{size(), set.classNames.size(), std::vector<Bag>(numbers.size())};
    for (const std::uint32_t number : numbers) {
        corpus.classes.push_back(set.examples[number].classes);
        corpus.fingerprints.push_back(set.examples[number].fingerprint);
    }
    tbb::parallel_for(std::size_t{0}, numbers.size(),
                      [&](std::size_t row) { corpus.bags[row] = bagOf(bags[numbers[row]]); });
    return corpus;
}

} // namespace perigist::published
