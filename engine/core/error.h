#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace perigist {

/// Everything that can go wrong. error.cpp has the wording of each, and so the meaning of its facts.
enum class Fault : std::uint8_t {
    // One input. Archives store these by number, so a new one goes at the end of this group.
    MissingPath,
    Unreadable,
    NotARegularFile,
    UnsupportedFormat,
    TooLarge,
    EmptyFile,
    NoText,
    NotText,
    BrokenJson,
    NotARecord,
    WrongFieldType,
    NoClass,
    UnreadableDate,
    AmbiguousDate,
    DamagedFile,
    Encrypted,
    NeedsOcr,
    OcrMissing,
    UnpacksTooLarge,
    NestedTooDeep,
    ReaderTimedOut,
    ReaderOutOfMemory,
    ReaderCrashed,
    ReaderMissing,
    ColumnsUsed,
    MissingColumn,
    AmbiguousTextColumn,
    AmbiguousDateColumn,
    MixedDateColumn,
    BrokenRow,
    SourceOffline,
    RaggedRow,
    DeletedClass,
    SeenInTraining,
    IsExport,
    // What the user asked for.
    BadDate = 100,
    ReversedPeriod,
    UndatedWithPeriod,
    BadQuery,
    QueryWithoutWords,
    QueryOnlyExcludes,
    QueryTooLarge,
    UnknownEncoding,
    NothingChosen,
    NeedlessFilter,
    ClassExists,
    ClassWithinItself,
    EmptyName,
    FileExists,
    UnknownExample,
    TooManyIntents,
    FaultyEntry,
    NeedsPeriod,
    OverlappingPeriods,
    NeedsOneDocument,
    UnknownSentence,
    EmptySummary,
    BadOptionCount,
    BadOptionNumber,
    TakesNoOptions,
    UnknownName,
    // Training.
    NoExamples,
    NoClassifier,
    TooManyClasses,
    TooFewExamples,
    NothingToUndo,
    NothingMatches,
    // Reviews and reports.
    SourceChanged,
    Unwritable,
    // Intents.
    NoIntentExamples,
    NoIntentModel,
    MissingTagger,
    // Dictionaries.
    MissingDictionary,
    BadDictionaryLine,
    // The causes of that.
    BadAlternatives,
    TooManyAlternatives,
    BadWeight,
    BadPatternLine,
    BadPattern,
    MisplacedPattern,
    SlowPattern,
    BadSlot,
    NotOneWord,
    BadTermLength,
    NeedsSection,
    NeedsKnownSection,
    // The archive.
    ArchiveMissing,
    NotAnArchive,
    ArchiveTooNew,
    ArchiveDamaged,
    ArchiveBusy,
    ArchiveReadOnly,
    ArchiveUnusable,
    DiskFull,
    DamagedData,
    DocumentGone,
    NotAnExport,
    BrokenExport,
    ExportCutShort,
    // What a check of it finds.
    FaultyFile,
    MissingRows,
    WrongCounts,
    WrongIndex,
    LostTexts,
    WrongResults,
    DamagedModel,

    Cancelled,
};

/// The English wording of a fault, with %1, %2... for its facts. Front ends translate this and not the message.
[[nodiscard]] const char* wording(Fault fault);

/// Whether the user's request was at fault, and not the files or the machine.
[[nodiscard]] bool isWrongUsage(Fault fault);

/// Replaces %1 to %9 in one pass, so that a fact that holds "%2" stays as it is.
[[nodiscard]] std::string fillIn(std::string_view pattern, const std::vector<std::string>& facts);

struct Problem {
    Fault fault{};
    std::vector<std::string> facts;

    std::shared_ptr<const Problem> cause; ///< If there is one, its message is the last fact.

    /// `word` gives the wording of a fault, which may be a translation.
    [[nodiscard]] std::string message(const std::function<std::string(Fault)>& word = wording) const;
};

/// The only exception that the engine throws on purpose.
class Error : public std::runtime_error {
public:
    explicit Error(Fault fault, std::vector<std::string> facts = {})
        : std::runtime_error(fillIn(wording(fault), facts)), problem_{fault, std::move(facts)} {}

    [[nodiscard]] const Problem& problem() const { return problem_; }
    [[nodiscard]] Fault fault() const { return problem_.fault; }

private:
    Problem problem_;
};

} // namespace perigist
