#pragma once

#include "archive/example_store.h"
#include "classify/classifier.h"
#include "workflows/engine.h"

namespace perigist {

/// Analyses an example and hands it to the visitor without its banned phrases. Safe to share between threads.
class ExampleAnalyzer {
public:
    ExampleAnalyzer(const Engine& engine, const TrainingSettings& settings)
        : engine_(&engine), banned_(std::make_shared<BannedPhrases>(settings.bannedPhrases)) {}

    void operator()(const Document& document, const TextVisitor& visitor) const {
        banned_->apply(engine_->analyze(document), visitor);
    }

private:
    const Engine* engine_;
    std::shared_ptr<const BannedPhrases> banned_;
};

using ExampleList = std::vector<const StoredExample*>;

[[nodiscard]] ExampleList listOf(std::span<const StoredExample> examples);

/// Numbers the examples by their place in the list. Of those with the same text the first gets the classes of all, or
/// those of the lesson if one is a lesson. Subclasses of the garbage class become that class. It cannot revisit.
/// Throws TooManyClasses.
[[nodiscard]] TrainingSet labelledSetOf(const ExampleList& examples, const std::string& garbageClass);

/// The classes that the examples have, sorted, without their ancestors.
[[nodiscard]] std::vector<std::string> classNamesOf(std::span<const StoredExample> examples);

/// Throws UnknownName, with the valid ones, unless the name is among these sorted classes.
void needClass(const std::string& name, const std::vector<std::string>& classes);

/// As labelledSetOf(), able to revisit for as long as the examples live.
[[nodiscard]] TrainingSet trainingSetOf(const Engine& engine, const ExampleList& examples,
                                        const TrainingSettings& settings);

/// Sorted. Names that the set does not have are left out.
[[nodiscard]] std::vector<ClassId> classIdsOf(const TrainingSet& set, const Labels& labels,
                                              const std::string& garbageClass);

/// Does to examples that were just read what the user did to the classes of their source before. One whose classes
/// were deleted is left without labels. A renaming is passed over if the folders have been renamed to match.
void repeatEdits(std::span<const ClassEdit> edits, const std::string& source, std::span<StoredExample> examples);

/// Each text once, with the labels that training would give it, by fingerprint.
[[nodiscard]] std::vector<StoredExample> distinctExamples(std::vector<StoredExample> examples,
                                                          const std::string& garbageClass);

} // namespace perigist
