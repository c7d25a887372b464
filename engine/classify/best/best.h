#pragma once

// A linear SVM blended with naive Bayes, to a recipe chosen by cross-validation. docs/methods.md has the details.

#include "classify/trainer.h"

namespace perigist {

[[nodiscard]] std::unique_ptr<Trainer> makeBestTrainer(const TrainingSettings& settings);
[[nodiscard]] std::unique_ptr<Scorer> loadBest(const PartLoader& parts);

} // namespace perigist
