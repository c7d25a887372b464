#pragma once

#include "classify/scorer.h"
#include "core/job_control.h"

#include <memory>
#include <optional>

namespace perigist {

struct TrainingSettings {
    std::string method = "bayes";
    int ngrams = 3;
    std::string garbageClass;               ///< Its examples show what should be Unclassified.
    std::vector<std::string> bannedPhrases; ///< Sorted.

    bool operator==(const TrainingSettings&) const = default;
};

struct LabelledExample {
    Hash fingerprint = 0;
    std::vector<ClassId> classes; ///< Sorted. None for one that is not learned, such as a duplicate.
};

using TextVisitor = std::function<void(const AnalyzedText&)>;

/// The examples that a trainer has observed, by their number.
struct TrainingSet {
    std::vector<std::string> classNames; ///< Sorted.
    std::vector<LabelledExample> examples;
    /// Analyses an example again and hands it to the visitor. Safe to call on many threads.
    std::function<void(std::uint32_t example, const TextVisitor& visitor)> revisit;

    [[nodiscard]] std::optional<ClassId> find(std::string_view name) const;
    [[nodiscard]] std::vector<std::uint32_t> classSizes() const;
    /// The numbers of the examples that have a class, in an order that depends only on their content.
    [[nodiscard]] std::vector<std::uint32_t> learned() const;
};

/// The scores that an example gets from a model that has not seen it.
struct LeftOutExample {
    ClassScores scores;
    std::vector<ClassId> classes;
    std::string languageCode;
};

struct TrainedModel {
    std::vector<ModelPart> parts; ///< By number.
    std::vector<LeftOutExample> leftOut;
    std::string recipe; ///< What the method chose for itself, if anything.
};

/// For parts in memory, sorted by number, which must outlive it.
[[nodiscard]] PartLoader loaderOf(std::span<const ModelPart> parts);

/// Builds one model. The result does not depend on how the examples are numbered or shared among threads.
class Trainer {
public:
    virtual ~Trainer() = default;

    /// Called once for each example, from many threads, before its classes are known.
    virtual void observe(std::uint32_t example, const AnalyzedText& text) = 0;

    [[nodiscard]] virtual TrainedModel finish(const TrainingSet& set, const JobControl& control) = 0;
};

/// How a training set differs from the one that a stored model was built on.
struct Amendment {
    struct Change {
        std::uint32_t example = 0; ///< In the present set, which gives its text and its classes now.
        bool wasLearned = false;
        std::vector<ClassId> before; ///< Those of its earlier classes that still exist, by their present ids.
    };

    std::vector<std::optional<ClassId>> presentIds; ///< Of the stored model's classes.
    std::vector<Change> changes;
};

/// The examples to calibrate on: a bounded sample, chosen by content, and a third as many of the garbage class besides.
[[nodiscard]] std::vector<std::uint32_t> calibrationSample(const TrainingSet& set, const std::string& garbageClass,
                                                           std::size_t size);

[[nodiscard]] std::vector<LeftOutExample> leaveEachOut(const ForgetfulScorer& scorer, const TrainingSet& set,
                                                       std::span<const std::uint32_t> sample,
                                                       const JobControl& control);

/// Enough to fit a handful of weights to within a point or two.
inline constexpr std::size_t usualCalibrationSize = 1500;

} // namespace perigist
