#pragma once

#include "classify/best/terms.h"
#include "classify/trainer.h"
#include "learn/linear_svm.h"

namespace perigist::best {

/// The examples as vectors over the terms that are worth a weight.
struct ExampleVectors {
    /// `numbers` are the examples that become the rows.
    ExampleVectors(const TrainingSet& set, std::span<const std::uint32_t> numbers, int ngrams, bool withCharacters,
                   const JobControl& control);

    /// The rows at unit length, with that share for the characters.
    [[nodiscard]] SparseMatrix mixed(float characterShare) const;

    std::vector<TermKey> keys; ///< Of the columns, in order.
    std::vector<float> idfs;
    std::vector<SparseVector> rows; ///< Not yet scaled.
    std::vector<ClassList> classes;
};

} // namespace perigist::best
