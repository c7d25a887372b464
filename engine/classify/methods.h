#pragma once

#include "classify/method_options.h"
#include "classify/trainer.h"

namespace perigist {

/// One way to classify.
struct Method {
    std::string_view name;
    std::span<const MethodOption> options;
    std::unique_ptr<Trainer> (*makeTrainer)(const TrainingSettings& settings, const OptionValues& options);
    std::unique_ptr<Scorer> (*load)(const PartLoader& parts);
    /// Gives the model that training on `set` would, from an earlier one and the difference alone. Null for a method
    /// that has to train again.
    std::unique_ptr<ForgetfulScorer> (*amend)(const PartLoader& parts, const TrainingSet& set,
                                              const Amendment& amendment) = nullptr;
};

/// The two that need no options come first.
[[nodiscard]] std::span<const Method> classifierMethods();
inline constexpr std::size_t everydayMethodCount = 2;

/// A method with its options, written as "knn" or "knn:weighting=cw,k=9".
struct MethodChoice {
    /// Throws UnknownName with the valid names, TakesNoOptions, BadOptionCount or BadOptionNumber.
    explicit MethodChoice(std::string_view typed);

    /// The one spelling that all equal choices have.
    [[nodiscard]] std::string text() const;

    const Method* method;
    OptionValues options;
};

[[nodiscard]] const Method& methodOf(const TrainingSettings& settings);
[[nodiscard]] std::unique_ptr<Trainer> trainerFor(const TrainingSettings& settings);

} // namespace perigist
