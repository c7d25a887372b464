#pragma once

// The published methods, which docs/published-methods.md describes. Each ranks the classes by the terms of a text.
// Whether the text is on topic at all is left to naive Bayes on single words, which is stored with each of them.

#include "classify/method_options.h"
#include "classify/trainer.h"
#include "core/bytes.h"

namespace perigist::published {

inline constexpr std::string_view weightingNames = "idf+gr+cw+tm2+rf+trr+ntw";

struct LearningTask;
class TermModel;
using SharedModel = std::shared_ptr<const TermModel>;

using Learner = SharedModel (*)(const LearningTask& task);
/// Throws DamagedData.
using ModelReader = SharedModel (*)(ByteReader& bytes);

[[nodiscard]] SharedModel learnPlainBayes(const LearningTask& task);
[[nodiscard]] SharedModel learnRocchio(const LearningTask& task);
[[nodiscard]] SharedModel learnSvm(const LearningTask& task);
[[nodiscard]] SharedModel learnRelevance(const LearningTask& task);
[[nodiscard]] SharedModel learnByEvolution(const LearningTask& task);
[[nodiscard]] SharedModel readLinear(ByteReader& bytes);

[[nodiscard]] SharedModel learnKnn(const LearningTask& task);
[[nodiscard]] SharedModel learnVote(const LearningTask& task);
[[nodiscard]] SharedModel learnRules(const LearningTask& task);
[[nodiscard]] SharedModel readCollective(ByteReader& bytes);

[[nodiscard]] SharedModel learnTwoStage(const LearningTask& task);
[[nodiscard]] SharedModel readTwoStage(ByteReader& bytes);

[[nodiscard]] SharedModel learnMajorityPoll(const LearningTask& task);
[[nodiscard]] SharedModel learnWeightedPoll(const LearningTask& task);
[[nodiscard]] SharedModel learnUnbiasedPoll(const LearningTask& task);
[[nodiscard]] SharedModel readPoll(ByteReader& bytes);
[[nodiscard]] std::unique_ptr<ForgetfulScorer> amendPoll(const PartLoader& parts, const TrainingSet& set,
                                                         const Amendment& amendment);

/// A term is a run of up to `termWords` words.
[[nodiscard]] std::unique_ptr<Trainer> makeTermTrainer(const TrainingSettings& settings, const OptionValues& options,
                                                       Learner learn, int termWords);
[[nodiscard]] std::unique_ptr<Scorer> loadTermScorer(const PartLoader& parts, ModelReader read);

} // namespace perigist::published
