#pragma once

// What a person who keeps the classes wants to know about them. Nothing here writes.

#include "archive/classifier_store.h"
#include "archive/document_reader.h"
#include "archive/example_store.h"
#include "workflows/class_sizes.h"
#include "workflows/stored_classifier.h"

namespace perigist {

struct ClassesState {
    bool trained = false; ///< If not, the starter topics answer, and the sizes are those of the corrections.
    ClassSizes sizes;
    TrainingSettings settings;
    std::string recipe;
    float leastGrade = usualLeastGrade;
    std::vector<ExampleSource> sources;
    std::int64_t lessons = 0;
    Hash model = 0; ///< StoredVerdicts are up to date if they have the same.
};

[[nodiscard]] ClassesState describeClasses(Database& database);

/// Of the last cross-validation. An example that has been refiled since has its new classes.
[[nodiscard]] std::optional<StoredVerdicts> currentVerdicts(Database& database);

/// The phrases that say most for a class over a sample of its examples, strongest first, without ranges.
/// `labels` are the archive's distinct examples, which need no contents.
[[nodiscard]] std::vector<WeighedPhrase> strongestPhrases(const Engine& engine, Database& database,
                                                          std::span<const StoredExample> labels,
                                                          const Classifier& classifier, const std::string& name,
                                                          std::size_t count);

struct DoubtfulDocument {
    DocumentHeader header;
    std::vector<Grade> grades;
};

/// The documents that the classifier is most torn about, from which it would learn most. Plainly off-topic ones are
/// not among them. In a large archive they are from a sample.
[[nodiscard]] std::vector<DoubtfulDocument> doubtfulDocuments(Database& database, std::size_t count);

} // namespace perigist
