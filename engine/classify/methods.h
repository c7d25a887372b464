#pragma once

#include "classify/trainer.h"

namespace perigist {

[[nodiscard]] std::vector<std::string> classifierMethods();

/// Both throw UnknownName, with the valid names, for another method.
[[nodiscard]] std::unique_ptr<Trainer> makeTrainer(const TrainingSettings& settings);
[[nodiscard]] std::unique_ptr<Classifier> loadClassifier(const std::string& method, PartLoader loader);

} // namespace perigist
