#pragma once

#include "classify/trainer.h"
#include "core/bytes.h"

namespace perigist {

/// Any large collection has a few texts filed twice; above 3 % it is the custom.
[[nodiscard]] constexpr bool usuallyHaveSeveral(std::size_t withSeveral, std::size_t examples) {
    return 100 * withSeveral > 3 * examples;
}

/// How many examples each class has, and how many each pair of classes shares.
class ClassCensus {
public:
    explicit ClassCensus(const TrainingSet& set);
    explicit ClassCensus(ByteReader& bytes);
    void write(ByteWriter& bytes) const;

    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
    /// Whether it is the custom of these examples to have several classes.
    [[nodiscard]] bool severalLabels() const { return !pairs_.empty(); }

    /// The logarithm of the class's size over the mean size.
    [[nodiscard]] float logSize(ClassId id) const;
    /// The logarithm of the chance that an example of `given` is also in `other`.
    [[nodiscard]] float logChanceWith(ClassId given, ClassId other) const;

private:
    std::vector<std::string> names_;
    std::vector<std::uint32_t> sizes_;
    float total_ = 0;
    std::vector<std::uint32_t> pairs_; ///< Sorted. The lower id is in the upper half.
    std::vector<std::uint32_t> pairSizes_;
};

} // namespace perigist
