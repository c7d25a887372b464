#pragma once

#include "intent/dictionary_detector.h"

namespace perigist {

/// Stored in archives by name.
enum class IntentMethod : std::uint8_t { Dictionary, Patterns, Svm };

inline constexpr std::array<std::string_view, 3> intentMethodNames{"dictionary", "patterns", "svm"};

[[nodiscard]] constexpr std::string_view nameOf(IntentMethod method) {
    return intentMethodNames.at(static_cast<std::size_t>(method));
}

/// The three detectors, each built when it is first needed. Safe to share between threads.
class IntentDetectors {
public:
    /// The model may be empty. Both must outlive it.
    IntentDetectors(const Dictionaries& dictionaries, std::string_view svmModel, std::filesystem::path taggerFolder);

    /// Throws MissingTagger and NoIntentModel.
    [[nodiscard]] const IntentDetector& operator[](IntentMethod method) const;

    /// The six, and then the user's own, of any language or of the model.
    [[nodiscard]] std::vector<std::string> names() const;

private:
    const Dictionaries* dictionaries_;
    std::string_view svmModel_;
    std::filesystem::path taggerFolder_;
    OnDemand<IntentDictionary> words_;
    mutable std::mutex mutex_;
    mutable std::array<std::unique_ptr<IntentDetector>, intentMethodNames.size()> built_;
};

} // namespace perigist
