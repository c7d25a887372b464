#pragma once

#include "classify/trainer.h"

namespace perigist {

/// One way to classify.
struct Method {
    std::string_view name;
    std::unique_ptr<Trainer> (*makeTrainer)(const TrainingSettings& settings);
    std::unique_ptr<Scorer> (*load)(const PartLoader& parts);
    /// Gives the model that training on `set` would, from an earlier one and the difference alone. Null for a method
    /// that has to train again.
    std::unique_ptr<ForgetfulScorer> (*amend)(const PartLoader& parts, const TrainingSet& set,
                                              const Amendment& amendment);
};

[[nodiscard]] std::vector<std::string> classifierMethods();

/// Throws UnknownName, with the valid names.
[[nodiscard]] const Method& methodNamed(const std::string& name);

} // namespace perigist
