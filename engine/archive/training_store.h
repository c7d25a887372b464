#pragma once

#include "archive/database.h"
#include "archive/packing.h"
#include "classify/trainer.h"

#include <optional>

namespace perigist {

struct StoredExample {
    std::string source; ///< The path that was given to training.
    std::string name;
    Hash fingerprint = 0; ///< Of the title and the text.
    std::vector<std::string> labels;
    PackedContent content;
};

struct ClassifierInfo {
    TrainingSettings settings;
    Hash version = 0;
};

/// The examples and the classifier. Writing needs a transaction around it.
class TrainingStore {
public:
    explicit TrainingStore(Database& database) : database_(&database) {}

    [[nodiscard]] std::vector<StoredExample> examplesExcept(const std::vector<std::string>& sources);
    void removeExamples(const std::string& source);
    void addExample(const StoredExample& example);

    /// Nothing if the archive has not been trained.
    [[nodiscard]] std::optional<ClassifierInfo> classifierInfo();
    [[nodiscard]] std::string classifierPart(std::uint32_t number);
    void replaceClassifier(const ClassifierInfo& info, std::span<const ModelPart> parts);

private:
    [[nodiscard]] std::string setting(const std::string& name);

    Database* database_;
};

} // namespace perigist
