#pragma once

#include "archive/document_reader.h"
#include "archive/saved_filters.h"
#include "archive/source_store.h"
#include "workflows/class_insight.h"
#include "workflows/comparison.h"
#include "workflows/digest.h"
#include "workflows/review_sheet.h"

#include "workflows/timeline.h"

namespace perigist {

inline constexpr std::string_view languageField = "language";

/// The whole archive.
struct Overview {
    Breakdown counts;
    std::optional<Period> span; ///< Nothing if no document has a date.
    bool trained = false;
    bool purgePending = false;
    bool canUndo = false;
    bool trainingDue = false; ///< See retrainIfDue().
    std::vector<std::string> fieldNames;
    SavedFilters filters;
};

/// What it takes the analysis of a document's text to tell.
struct DocumentDetails {
    QuotedSummary summary;               ///< As reviewed, or else at the usual length.
    ExplainedIntents intents;            ///< What the archive's detector finds in it now.
    std::vector<DocumentHeader> similar; ///< Its near-duplicates, most alike first.
};

/// Answers questions about an archive from stored results. Each call sees one state of the archive, also while it is
/// being written. For one thread at a time.
class Explorer {
public:
    /// Throws ArchiveMissing, NotAnArchive or ArchiveTooNew.
    Explorer(const Engine& engine, const std::filesystem::path& archive);

    /// Makes later calls throw Cancelled soon after a stop is requested.
    void stopWith(std::stop_token stop) { database_.stopWith(std::move(stop)); }

    [[nodiscard]] const std::stop_token& stopToken() const { return database_.stopToken(); }

    [[nodiscard]] Overview overview();
    [[nodiscard]] std::int64_t count(const Filter& filter);
    [[nodiscard]] Digest digest(const Filter& filter, const DigestOptions& options);
    [[nodiscard]] Comparison comparison(const Filter& filter, const Baseline& baseline);
    [[nodiscard]] Timeline timeline(const Filter& filter, std::optional<Timeline::Step> step = {});
    /// By date. A negative limit is none. Returns how many match in all.
    std::int64_t list(const Filter& filter, std::int64_t offset, std::int64_t limit,
                      const std::function<void(const DocumentHeader&)>& visit);
    [[nodiscard]] std::vector<DocumentKey> keys(const Filter& filter);
    /// One for each key. That of a document that has been removed has nothing else.
    [[nodiscard]] std::vector<DocumentHeader> headers(std::span<const DocumentKey> keys);
    [[nodiscard]] StoredDocument document(DocumentKey key);
    [[nodiscard]] DocumentDetails details(const StoredDocument& stored);
    [[nodiscard]] static std::vector<TextRange> hitsIn(const StoredDocument& stored, const std::string& query);
    [[nodiscard]] const Engine& engine() const { return *engine_; }
    [[nodiscard]] ReviewSheet reviewSheet(DocumentKey key);
    /// The sentences that are marked as such.
    [[nodiscard]] std::vector<std::string> boilerplate();
    /// The commonest values of a field among the matches. "language" gives their languages.
    [[nodiscard]] std::vector<NamedCount> countBy(const Filter& filter, const std::string& field);

    [[nodiscard]] ClassesState classes();
    /// Of the last cross-validation, if there was one, with the classes that the examples have now.
    [[nodiscard]] std::optional<StoredVerdicts> verdicts();
    /// For each class, in the order given. See strongestPhrases().
    [[nodiscard]] std::vector<std::vector<WeighedPhrase>> phrasesOf(const std::vector<std::string>& classes,
                                                                    std::size_t count);
    [[nodiscard]] std::vector<DoubtfulDocument> doubtful(std::size_t count);
    /// None unless the method goes by rules.
    [[nodiscard]] std::vector<std::string> rules();
    /// The text of an example. Throws DocumentGone.
    [[nodiscard]] Document example(Hash fingerprint);
    /// The reasons that the classifier has for and against each of these classes, from the first megabyte.
    [[nodiscard]] ExplainedClassification explain(const Document& document, const std::vector<Grade>& grades);
    /// All that a document could be labelled with, sorted.
    [[nodiscard]] std::vector<std::string> classNames();

    [[nodiscard]] std::vector<Source> sources();
    /// Counts every source's documents, which takes longer.
    [[nodiscard]] std::vector<SourceState> sourceStates();
    /// By name or path. Throws UnknownName.
    [[nodiscard]] Source source(const std::string& name);
    /// The source's files that were refused, warned about, skipped or are offline.
    [[nodiscard]] std::vector<FileNote> fileNotes(SourceId source);

private:
    [[nodiscard]] Versions currentVersions();
    [[nodiscard]] StoredClassifier classifier() const;

    const Engine* engine_;
    Database database_;
};

} // namespace perigist
