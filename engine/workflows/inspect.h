#pragma once

// Analysis without storing. Each function answers every input document once, in order.

#include "core/job_control.h"
#include "formats/input_file.h"
#include "text/readability.h"
#include "workflows/stored_classifier.h"

#include <functional>

namespace perigist {

template <typename Result>
struct Answer {
    std::string id;
    std::optional<Problem> refusal;
    Result result;
};

template <typename Result>
using AnswerSink = std::function<void(const Answer<Result>&)>;

struct QuotedSentence {
    std::string text; ///< With runs of white space collapsed.
    TextRange range;
    std::size_t rank = 0; ///< 1 for the best.
    float weight = 0;
    std::optional<SentenceScores> scores;
};

struct QuotedSummary {
    std::vector<std::string> keywords;
    std::vector<QuotedSentence> sentences; ///< In reading order.
    CueDomain domain = CueDomain::General;
    std::uint32_t cuesFound = 0;
    Readability readability;
};

inline constexpr std::size_t usualSummaryWords = 60;

/// The best sentences of a summary until `words` are reached, as the text has them.
[[nodiscard]] QuotedSummary quote(const Summary& summary, const AnalyzedText& text, std::size_t words);

struct IntentEvidence {
    IntentMatch match;
    std::string words; ///< These two with white space collapsed.
    std::string sentence;
};

struct ExplainedIntents {
    bool judged = true;
    std::string language;
    std::vector<std::string> intents;
    std::vector<IntentEvidence> evidence; ///< For those, in reading order.
};

[[nodiscard]] ExplainedIntents explainIntents(const IntentDetector& detector, const AnalyzedText& text);

struct Extraction {
    Document document;
    std::string language;
    std::vector<std::string> sentences;
};

struct ClassifyOptions {
    std::size_t gradeCount = usualGradeCount;
    std::optional<float> leastGrade; ///< By default the archive's.
    std::size_t explained = 0;       ///< How many of the likeliest classes to explain, besides the labels.
};

struct ExplainedClassification : Classification {
    std::vector<Explanation> explanations; ///< Those of the labels first.
};

/// For plain text that is valid UTF-8, with every grade explained. Ranges refer to the text as it is given.
[[nodiscard]] ExplainedClassification classifyTyped(const Engine& engine, const std::filesystem::path& archive,
                                                    const std::string& text, const JobControl& control);

/// Without an archive, or one that is not trained, the starter topics answer.
void classifyPaths(const Engine& engine, const std::filesystem::path& archive, std::span<const InputRoot> roots,
                   const ClassifyOptions& options, const JobControl& control,
                   const AnswerSink<ExplainedClassification>& sink);

void summarizePaths(const Engine& engine, std::span<const InputRoot> roots, const SummaryOptions& options,
                    const JobControl& control, const AnswerSink<QuotedSummary>& sink);

void detectIntents(const Engine& engine, std::span<const InputRoot> roots, std::optional<IntentMethod> method,
                   bool explain, const JobControl& control, const AnswerSink<ExplainedIntents>& sink);

void extractPaths(const Engine& engine, std::span<const InputRoot> roots, const JobControl& control,
                  const AnswerSink<Extraction>& sink);

} // namespace perigist
