#pragma once

// Naive Bayes log-odds on n-grams. docs/methods.md has the formulas.

#include "classify/trainer.h"

namespace perigist {

[[nodiscard]] std::unique_ptr<Trainer> makeBayesTrainer(const TrainingSettings& settings);
[[nodiscard]] std::unique_ptr<Scorer> loadBayes(const PartLoader& parts);
[[nodiscard]] std::unique_ptr<ForgetfulScorer> amendBayes(const PartLoader& parts, const TrainingSet& set,
                                                          const Amendment& amendment);

} // namespace perigist
