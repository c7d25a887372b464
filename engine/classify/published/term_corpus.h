#pragma once

#include "classify/scorer.h"
#include "core/bytes.h"
#include "learn/class_list.h"
#include "learn/sparse_matrix.h"

#include <memory>

namespace perigist::published {

/// The terms of one text.
struct Bag {
    struct Entry {
        std::uint32_t term = 0;
        std::uint32_t count = 0;

        bool operator==(const Entry&) const = default;
    };

    std::vector<Entry> entries; ///< By term.
    std::uint32_t length = 0;   ///< With the terms that are not known.

    bool operator==(const Bag&) const = default;
};

/// Examples as bags of terms, in an order that depends only on their content.
struct TermCorpus {
    std::uint32_t termCount = 0;
    std::size_t classCount = 0;
    std::vector<Bag> bags;
    std::vector<ClassList> classes;
    std::vector<Hash> fingerprints;

    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(bags.size()); }
    /// The fold of each example. Each class is spread evenly.
    [[nodiscard]] std::vector<std::uint32_t> folds(std::uint32_t count) const;
    /// The terms and classes keep their numbers, even if no example has them.
    [[nodiscard]] TermCorpus keeping(const std::function<bool(std::uint32_t row)>& keeps) const;

    void write(ByteWriter& bytes) const;
    [[nodiscard]] static TermCorpus read(ByteReader& bytes);
};

using SharedCorpus = std::shared_ptr<const TermCorpus>;

/// A number that must be below a limit. Throws DamagedData.
[[nodiscard]] std::uint32_t readIndex(ByteReader& bytes, std::size_t limit);

/// How often each term occurs in each class.
class TermStatistics {
public:
    struct InClass {
        ClassId id = 0;
        std::uint32_t examples = 0;
        std::uint32_t occurrences = 0;
    };

    explicit TermStatistics(const TermCorpus& corpus);

    /// Only the classes that have it, in order.
    [[nodiscard]] std::span<const InClass> classesOf(std::uint32_t term) const {
        return std::span(inClasses_).subspan(starts_[term], starts_[term + 1] - starts_[term]);
    }

    std::uint32_t examples = 0;
    double occurrences = 0;
    std::vector<std::uint32_t> classSizes;
    std::vector<double> classOccurrences;
    std::vector<std::uint32_t> termExamples;
    std::vector<std::uint32_t> termOccurrences;

private:
    std::vector<std::size_t> starts_;
    std::vector<InClass> inClasses_;
};

} // namespace perigist::published
