#pragma once

#include "console.h"
#include "invocation.h"
#include "workflows/check.h"
#include "workflows/evaluate.h"
#include "workflows/explorer.h"

#include <memory>

namespace perigist::cli {

struct ClassListing {
    ClassesState state;
    std::vector<std::vector<WeighedPhrase>> phrases; ///< Of each class, if they were asked for.
    std::optional<std::vector<std::string>> rules;   ///< Likewise.
};

/// Prints results, for people or as JSON.
class Output {
public:
    virtual ~Output() = default;

    virtual void print(const TrainReport& report, const std::vector<Notice>& refusals) = 0;
    virtual void print(const ClassListing& listing) = 0;
    virtual void print(const EvaluationReport& report) = 0;
    virtual void print(const BenchReport& report) = 0;
    virtual void print(const DoubtfulDocument& document) = 0;
    virtual void print(const ImportReport& report, const std::vector<Notice>& refusals) = 0;
    /// `done` is a past participle, such as "removed".
    virtual void printCount(const std::string& done, std::int64_t documents) = 0;
    virtual void print(const SourceState& state) = 0;
    virtual void print(const FileNote& note) = 0;
    virtual void print(const StoredDocument& stored, const QuotedSummary& summary,
                       const std::vector<DocumentHeader>& similar) = 0;
    virtual void print(const DocumentHeader& document) = 0;
    virtual void print(const Digest& digest, const std::vector<NamedCount>& byField) = 0;
    virtual void print(const Comparison& comparison) = 0;
    virtual void print(const Timeline& trend) = 0;
    virtual void print(const ReviewSheet& sheet) = 0;
    virtual void printBoilerplate(const std::vector<std::string>& sentences) = 0;

    virtual void printFilter(const std::string& name, const std::string& options) = 0;
    virtual void printWords(const std::string& dictionary, const std::string& entries) = 0;
    virtual void print(const Customs& customs, const std::vector<std::string>& intents) = 0;
    virtual void print(const DetectorResult& result) = 0;
    virtual void print(const std::vector<Suggestion>& suggestions) = 0;

    virtual void print(const CheckReport& report) = 0;
    virtual void printRefused(const std::string& id, const Problem& reason) = 0;
    virtual void print(const std::string& id, const ExplainedClassification& classification) = 0;
    virtual void print(const std::string& id, const QuotedSummary& summary) = 0;
    virtual void print(const std::string& id, const ExplainedIntents& found) = 0;
    virtual void print(const std::string& id, const Extraction& extraction) = 0;

    /// After the last result.
    virtual void finish() {}
};

[[nodiscard]] std::unique_ptr<Output> makeJsonOutput(Console& console, const Invocation& invocation);
[[nodiscard]] std::unique_ptr<Output> makeTextOutput(Console& console, const Invocation& invocation);

} // namespace perigist::cli
