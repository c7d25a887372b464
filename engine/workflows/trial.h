#pragma once

// What evaluating one method and comparing several have in common.

#include "learn/folds.h"
#include "workflows/train.h"
#include "workflows/training_set.h"

namespace perigist {

/// Calls `work` with each index, on all cores. Throws Cancelled.
void forEachIndex(std::size_t count, const JobControl& control, const std::function<void(std::uint32_t)>& work);

/// Trained in memory.
class TrialClassifier {
public:
    /// Throws NoExamples.
    TrialClassifier(const Engine& engine, const ExampleList& examples, const TrainingSettings& settings,
                    const JobControl& control);

    [[nodiscard]] const TrainedClassifier& operator*() const { return *classifier_; }

private:
    std::vector<ModelPart> parts_;
    std::optional<TrainedClassifier> classifier_;
};

/// By first class, with near-duplicates in one group.
[[nodiscard]] std::vector<FoldItem> foldItemsOf(const Engine& engine, std::span<const StoredExample> examples,
                                                const JobControl& control);

/// Each text once.
[[nodiscard]] std::vector<StoredExample> readLabelledTexts(const Engine& engine, std::span<const InputRoot> roots,
                                                           const std::string& garbageClass, const JobControl& control);

/// Gives a test set the names that the archive's classes now have, and warns of texts that it has learned.
void adaptTestSet(Database& database, std::vector<StoredExample>& examples, const std::string& path,
                  const JobControl& control);

/// Throws UnknownName if the changes name a garbage class that the examples do not have.
void checkGarbageClass(const SettingChanges& changes, const ExampleList& learned, const std::string& name);

} // namespace perigist
