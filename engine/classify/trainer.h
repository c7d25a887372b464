#pragma once

#include "classify/classifier.h"
#include "core/job_control.h"

#include <span>

namespace perigist {

using ClassId = std::uint16_t;
inline constexpr std::size_t mostClasses = 10'000;

struct TrainingSettings {
    std::string method = "bayes";
    int ngrams = 3;
    std::string garbageClass; ///< Its examples show what should be Unclassified.
};

struct LabelledExample {
    Hash fingerprint = 0;
    std::vector<ClassId> classes; ///< None for a duplicate, whose classes went to its twin.
};

/// The examples that a trainer has observed, by their number.
struct TrainingSet {
    std::vector<std::string> classNames; ///< Sorted.
    std::vector<LabelledExample> examples;
    /// Analyses an example again and hands it to the visitor. Safe to call on many threads.
    std::function<void(std::uint32_t example, const std::function<void(const AnalyzedText&)>& visitor)> revisit;
};

/// Builds one classifier. The result does not depend on how the examples are numbered or shared among threads.
class Trainer {
public:
    virtual ~Trainer() = default;

    /// Called once for each example, from many threads, before its classes are known.
    virtual void observe(std::uint32_t example, const AnalyzedText& text) = 0;

    [[nodiscard]] virtual std::vector<ModelPart> finish(const TrainingSet& set, const JobControl& control) = 0;
};

} // namespace perigist
