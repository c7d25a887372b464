#pragma once

#include "archive/database.h"
#include "classify/evaluation.h"
#include "classify/trainer.h"

#include <optional>

namespace perigist {

/// What a stored model was built by.
struct ModelInfo {
    Hash version = 0;  ///< Of its content, so that training again on the same examples leaves documents up to date.
    Hash analysis = 0; ///< Of the code and dictionaries that split its examples.
    std::string recipe;
};

[[nodiscard]] Hash modelVersionOf(const std::string& method, std::span<const ModelPart> parts, std::string_view grader);

/// The verdicts of a cross-validation, and the model that they speak for.
struct StoredVerdicts {
    Hash model = 0;
    std::vector<Verdict> verdicts;
};

/// The settings of an archive's classifier, and its model. Writing needs a transaction around it.
class ClassifierStore {
public:
    explicit ClassifierStore(Database& database) : database_(&database) {}

    [[nodiscard]] TrainingSettings settings();
    void saveSettings(const TrainingSettings& settings);
    [[nodiscard]] float leastGrade();
    void saveLeastGrade(float grade);

    /// Nothing if the archive has not been trained.
    [[nodiscard]] std::optional<ModelInfo> model();
    [[nodiscard]] std::string part(std::uint32_t number);
    void replaceModel(const ModelInfo& info, std::span<const ModelPart> parts, const std::string& grader);
    void removeModel();
    /// Whether the stored model, if there is one, still has the hash that it was saved with, and what is
    /// kept with it can be read.
    [[nodiscard]] bool isModelWhole();
    /// The next re-analysis then trains again.
    void distrustModel();

    /// Of the model with the corrections that it takes in as it is loaded.
    [[nodiscard]] Hash amendedVersion();
    /// Of all that decides a document's labels and grades.
    [[nodiscard]] Hash version();

    /// The packed grader of a model version, if it is kept: that of the stored model, and of its last amendment.
    [[nodiscard]] std::optional<std::string> grader(Hash version);
    void saveGrader(Hash version, const std::string& grader);

    [[nodiscard]] std::optional<StoredVerdicts> verdicts();
    void saveVerdicts(const StoredVerdicts& verdicts);
    void removeVerdicts();

private:
    [[nodiscard]] std::optional<std::string> text(const std::string& name);
    [[nodiscard]] std::optional<std::int64_t> number(const std::string& name);

    Database* database_;
};

} // namespace perigist
