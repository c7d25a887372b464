#pragma once

#include "archive/filter.h"
#include "workflows/class_edits.h"
#include "workflows/correct.h"
#include "workflows/explorer.h"
#include "workflows/import.h"
#include "workflows/inspect.h"
#include "workflows/intent_lessons.h"
#include "workflows/method_bench.h"
#include "workflows/own_words.h"
#include "workflows/review.h"
#include "workflows/train.h"

#include <variant>

namespace perigist::cli {

enum class ExitStatus : std::uint8_t { Done = 0, Failed = 1, WrongUsage = 2, SomeRefused = 3 };

enum class Command : std::uint8_t {
    Train,
    Classify,
    Import,
    List,
    Digest,
    Summarize,
    Intents,
    Extract,
    Reanalyse,
    Sample,
    Rescan,
    Watch,
    Sources,
    Show,
    Correct,
    Remove,
    Purge,
    Classes,
    Evaluate,
    Compare,
    Trend,
    Report,
    Review,
    Boilerplate,
    Words,
    Detectors,
    Filters,
    Check,
    Backup,
    Export,
    Restore
};

/// What `classes` is asked for, besides what it shares with `train`.
struct ClassesRequest {
    std::optional<ClassChange> change;
    std::string exportTo;
    bool withPhrases = false;
    bool withRules = false;
    std::optional<int> doubtful;
};

struct ReviewRequest {
    ReviewChange change;
    std::vector<std::string> marked; ///< As boilerplate.
    std::vector<std::string> unmarked;
};

struct ReportRequest {
    std::string file;
    bool listsDocuments = false;
};

struct WordsRequest {
    DictionaryId dictionary; ///< Without a name, for all.
    std::string section;
    std::vector<std::string> added;
    std::vector<std::string> removed;
    std::string replacement; ///< A file.
    bool showsShipped = false;
};

struct DetectorRequest {
    enum class Action : std::uint8_t { Show, Evaluate, Train, Suggest };

    Action action = Action::Show;
    Kernel kernel = Kernel::Polynomial;
    bool accepts = false; ///< The suggestions.
};

/// What the command line asks for.
struct Invocation {
    Command command{};
    std::filesystem::path archive;
    bool json = false;
    bool verbose = false;
    std::vector<std::string> paths;
    TrainRequest training;
    std::string source;
    SourceChanges changes;
    std::optional<bool> watched;
    Correction correction;
    bool confirmed = false;
    std::string by;
    Filter filter;
    SummaryOptions summary;
    DigestOptions digest;
    std::optional<Baseline> baseline;
    std::optional<Timeline::Step> step;
    ReviewRequest review;
    ReportRequest report;
    WordsRequest words;
    DetectorRequest detectors;
    std::optional<IntentMethod> intentMethod;
    bool explains = false;
    std::optional<std::string> filterToSave;
    std::optional<std::string> filterToRemove;
    ClassifyOptions classifying;
    bool showsGrades = false; ///< Also for many documents.
    ClassesRequest classes;
    std::optional<int> folds;
    bool comparesMethods = false;
    BenchRequest bench;
    bool dryRun = false;
    bool undo = false;
    bool repairs = false;
    std::string copy;                  ///< A backup or an export.
    std::vector<std::string> examples; ///< To correct, by id.
};

/// Gives an exit status where there is nothing more to do, after printing help, the version or a usage error.
/// Throws Error for a value that is faulty, such as a date.
[[nodiscard]] std::variant<Invocation, ExitStatus> parseArguments(int count, char** arguments);

} // namespace perigist::cli
