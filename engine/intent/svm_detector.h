#pragma once

#include "core/job_control.h"
#include "intent/intent.h"
#include "intent/labelled_text.h"
#include "learn/kernel_svm.h"

#include <absl/container/flat_hash_map.h>

namespace perigist {

/// Training is quadratic. Of more texts, an even sample is taken.
inline constexpr std::size_t mostSvmTexts = 5000;

/// One SVM for each intent, on the unigrams of a text's sentences. Returns the packed model. Throws NoIntentExamples.
[[nodiscard]] std::string trainIntentSvm(std::span<const LabelledText> texts, Kernel kernel, const JobControl& control);

/// It judges the languages that it was trained on.
class SvmDetector final : public IntentDetector {
public:
    /// Throws DamagedData.
    explicit SvmDetector(std::string_view model);

    [[nodiscard]] IntentFinding detect(const AnalyzedText& text) const override;
    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }

private:
    struct Unigram {
        float rarity = 0;
        SparseVector rows; ///< Its value in each training text that has it.
    };

    /// The words that push the text furthest towards an intent, as a linear kernel would have it.
    void addEvidence(const AnalyzedText& text, std::size_t intent, IntentFinding& finding) const;

    Kernel kernel_{};
    std::vector<std::string> languages_;
    std::vector<std::string> names_;
    std::vector<KernelMachine> machines_;
    absl::flat_hash_map<Hash, Unigram, KeyIsHash> unigrams_;
};

} // namespace perigist
