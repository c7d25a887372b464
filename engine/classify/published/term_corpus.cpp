#include "classify/published/term_corpus.h"

#include "learn/folds.h"

#include <numeric>

namespace perigist::published {

std::vector<std::uint32_t> TermCorpus::folds(std::uint32_t count) const {
    std::vector<FoldItem> items(size());
    for (std::uint32_t row = 0; row < size(); ++row) {
        items[row] = {classes[row][0], row};
    }
    return assignFolds(items, count);
}

TermCorpus TermCorpus::keeping(const std::function<bool(std::uint32_t)>& keeps) const {
    TermCorpus kept{termCount, classCount};
    for (std::uint32_t row = 0; row < size(); ++row) {
        if (keeps(row)) {
            kept.bags.push_back(bags[row]);
            kept.classes.push_back(classes[row]);
            kept.fingerprints.push_back(fingerprints[row]);
        }
    }
    return kept;
}

void TermCorpus::write(ByteWriter& bytes) const {
    bytes.count(termCount);
    bytes.count(classCount);
    bytes.numbers(fingerprints);
    for (std::uint32_t row = 0; row < size(); ++row) {
        bytes.count(classes[row].size());
        for (const ClassId id : classes[row]) {
            bytes.count(id);
        }
        bytes.count(bags[row].length);
        bytes.count(bags[row].entries.size());
        for (std::uint32_t before = 0; const auto [term, count] : bags[row].entries) {
            bytes.count(term - std::exchange(before, term));
            bytes.count(count);
        }
    }
}

TermCorpus TermCorpus::read(ByteReader& bytes) {
    TermCorpus corpus{.termCount = bytes.count<std::uint32_t>(),
                      .classCount = readIndex(bytes, mostClasses + 1),
                      .fingerprints = bytes.numbers<Hash>()};
    while (corpus.size() < corpus.fingerprints.size()) {
        for (ClassId& id : corpus.classes.emplace_back(bytes.length())) {
            id = static_cast<ClassId>(readIndex(bytes, corpus.classCount));
        }
        Bag& bag = corpus.bags.emplace_back();
        bag.length = bytes.count<std::uint32_t>();
        bag.entries.resize(bytes.length());
        for (std::uint32_t term = 0; Bag::Entry& entry : bag.entries) {
            term += readIndex(bytes, corpus.termCount - term);
            entry = {term, bytes.count<std::uint32_t>()};
        }
    }
    return corpus;
}

std::uint32_t readIndex(ByteReader& bytes, std::size_t limit) {
    const std::uint64_t index = bytes.count();
    if (index >= limit) {
        throw Error(Fault::DamagedData);
    }
    return static_cast<std::uint32_t>(index);
}

TermStatistics::TermStatistics(const TermCorpus& corpus)
    : examples(corpus.size()), classSizes(corpus.classCount), classOccurrences(corpus.classCount),
      termExamples(corpus.termCount), termOccurrences(corpus.termCount), starts_(std::size_t{corpus.termCount} + 1) {
    std::vector<std::vector<std::uint32_t>> rowsByClass(corpus.classCount);
    for (std::uint32_t row = 0; row < examples; ++row) {
        for (const ClassId id : corpus.classes[row]) {
            rowsByClass[id].push_back(row);
        }
        for (const auto [term, count] : corpus.bags[row].entries) {
            ++termExamples[term];
            termOccurrences[term] += count;
            occurrences += count;
        }
    }
    std::vector<std::pair<std::uint32_t, InClass>> found;
    std::vector<std::size_t> latest(corpus.termCount); // One past its last place in `found`.
    for (const ClassId id : classIdsBelow(corpus.classCount)) {
        classSizes[id] = static_cast<std::uint32_t>(rowsByClass[id].size());
        const std::size_t firstOfClass = found.size();
        for (const std::uint32_t row : rowsByClass[id]) {
            for (const auto [term, count] : corpus.bags[row].entries) {
                if (latest[term] <= firstOfClass) {
                    found.emplace_back(term, InClass{id});
                    latest[term] = found.size();
                    ++starts_[term + 1];
                }
                ++found[latest[term] - 1].second.examples;
                found[latest[term] - 1].second.occurrences += count;
                classOccurrences[id] += count;
            }
        }
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    std::vector<std::size_t> next = starts_;
    inClasses_.resize(found.size());
    for (const auto& [term, inClass] : found) {
        inClasses_[next[term]++] = inClass;
    }
}

} // namespace perigist::published
