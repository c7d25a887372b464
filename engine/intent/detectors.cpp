#include "intent/detectors.h"

#include "intent/pattern_detector.h"
#include "intent/svm_detector.h"

namespace perigist {

IntentDetectors::IntentDetectors(const Dictionaries& dictionaries, std::string_view svmModel,
                                 std::filesystem::path taggerFolder)
    : dictionaries_(&dictionaries), svmModel_(svmModel), taggerFolder_(std::move(taggerFolder)), words_(dictionaries) {}

const IntentDetector& IntentDetectors::operator[](IntentMethod method) const {
    const std::scoped_lock lock(mutex_);
    std::unique_ptr<IntentDetector>& detector = built_.at(static_cast<std::size_t>(method));
    if (detector != nullptr) {
        return *detector;
    }
    if (method == IntentMethod::Dictionary) {
        detector = std::make_unique<DictionaryDetector>(words_);
    } else if (method == IntentMethod::Patterns) {
        detector = std::make_unique<PatternDetector>(*dictionaries_, words_[Language::English], taggerFolder_);
    } else if (svmModel_.empty()) {
        throw Error(Fault::NoIntentModel);
    } else {
        detector = std::make_unique<SvmDetector>(svmModel_);
    }
    return *detector;
}

std::vector<std::string> IntentDetectors::names() const {
    std::vector<std::string> all(intentNames.begin(), intentNames.end());
    const auto add = [&](const std::vector<std::string>& some) {
        for (const std::string& name : some) {
            if (!std::ranges::contains(all, name)) {
                all.push_back(name);
            }
        }
    };
    for (const Language language : knownLanguages) {
        if (dictionaries_->ownWords().contains(std::string(codeOf(language)) + "/intents")) {
            add(words_[language].names());
        }
    }
    if (!svmModel_.empty()) {
        add(dynamic_cast<const SvmDetector&>((*this)[IntentMethod::Svm]).names());
    }
    return all;
}

} // namespace perigist
