#pragma once

// Learning from texts whose intents are stated: those of some paths, and the archive's corrected documents.

#include "core/job_control.h"
#include "formats/input_file.h"
#include "intent/intent_scores.h"
#include "intent/suggestions.h"
#include "learn/kernel_svm.h"
#include "workflows/engine.h"

#include <deque>

namespace perigist {

/// A record's intents are its labels, and a file's the name of its subfolder. "none" stands for no intent.
class IntentLessons {
public:
    /// Throws NoIntentExamples if no text has an intent.
    IntentLessons(const Engine& engine, const std::filesystem::path& archive, std::span<const InputRoot> roots,
                  const JobControl& control);

    /// In an order that depends on their content alone, and each text once.
    [[nodiscard]] std::span<const LabelledText> texts() const { return texts_; }

private:
    std::map<Hash, Document> documents_;
    std::deque<AnalyzedText> analyzed_;
    std::vector<LabelledText> texts_;
};

struct DetectorResult {
    IntentMethod method{};
    IntentScores scores;
    double seconds = 0;             ///< Of detecting in all texts, on one core.
    std::optional<Problem> problem; ///< Why it could not be tested.
};

/// All three on the same texts. An svm is trained on 70 % of them and tested on the other 30 %, until each text has
/// been tested once.
[[nodiscard]] std::vector<DetectorResult> evaluateDetectors(const Engine& engine, const IntentLessons& lessons,
                                                            Kernel kernel, const JobControl& control);

/// Trains the archive's svm on all the texts, without making it the detector in use. Returns how one that was trained
/// on 70 % does on the rest.
DetectorResult trainDetector(const std::filesystem::path& archive, const IntentLessons& lessons, Kernel kernel,
                             const JobControl& control);

/// Throws MissingTagger and NoIntentModel.
void useDetector(const Engine& engine, const std::filesystem::path& archive, IntentMethod method);

[[nodiscard]] std::vector<Suggestion> suggestEntries(const Engine& engine, const IntentLessons& lessons);
void acceptSuggestions(const std::filesystem::path& archive, std::span<const Suggestion> suggestions);

} // namespace perigist
