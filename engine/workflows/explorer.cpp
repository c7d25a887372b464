#include "workflows/explorer.h"

#include "archive/correction_log.h"
#include "archive/purge.h"
#include "summarize/digester.h"
#include "text/unicode.h"
#include "workflows/similar.h"
#include "workflows/train.h"
#include "workflows/training_set.h"

#include <algorithm>

namespace perigist {
namespace {

/// A theme of 1 % of the documents is in 30 of this many, give or take 5.
constexpr double sampledSummaries = 3000;
/// The rest of the archive only says what is usual, which takes fewer.
constexpr double sampledOthers = 1500;

std::vector<DigestSentence> quotePicks(Database& database, std::span<const DigestPick> picks,
                                       std::span<const DocumentKey> keys) {
    // By date, and within a day by rank, with the sentences of one document together and in their own order.
    std::map<std::size_t, std::vector<std::size_t>> picksOfDocument;
    for (std::size_t index = 0; index < picks.size(); ++index) {
        picksOfDocument[picks[index].document].push_back(index);
    }
    std::map<std::tuple<Date, std::size_t, std::uint32_t>, DigestSentence> ordered;
    for (const auto& [document, indexes] : picksOfDocument) {
        const DocumentHeader header = readHeader(database, keys[document]);
        const std::string text = unpackContent(readContent(database, header.key)).text;
        for (const std::size_t index : indexes) {
            const TextRange range = picks[index].sentence->range;
            DigestSentence& sentence = ordered[{storedDate(header.date), indexes[0], range.begin}];
            sentence.quoted = {collapseSpace(range.in(text)), range, index + 1, picks[index].weight};
            sentence.source = header;
        }
    }
    std::vector<DigestSentence> sentences;
    sentences.reserve(ordered.size());
    for (auto& [place, sentence] : ordered) {
        sentences.push_back(std::move(sentence));
    }
    return sentences;
}

} // namespace

Explorer::Explorer(const Engine& engine, const std::filesystem::path& archive)
    : engine_(&engine), database_(archive, Database::IfMissing::Fail) {}

Overview Explorer::overview() {
    const Transaction transaction(database_, Transaction::Kind::Read);
    const Profiles profiles = readProfiles(database_);
    return {.counts = breakDown(Selection(database_, profiles, {}).tally(), profiles, currentVersions()),
            .span = coveredPeriod(database_),
            .trained = ClassifierStore(database_).model().has_value(),
            .purgePending = isPurgePending(database_),
            .canUndo = canUndoCorrection(database_),
            .trainingDue = isTrainingDue(*engine_, database_),
            .fieldNames = readFieldNames(database_)};
}

std::int64_t Explorer::count(const Filter& filter) {
    const Transaction transaction(database_, Transaction::Kind::Read);
    return totalOf(Selection(database_, readProfiles(database_), filter).tally());
}

Digest Explorer::digest(const Filter& filter, const SummaryOptions& options) {
    const Transaction transaction(database_, Transaction::Kind::Read);
    const Profiles profiles = readProfiles(database_);
    const Selection selection(database_, profiles, filter);
    Digest digest{.counts = breakDown(selection.tally(), profiles, currentVersions()),
                  .undated = selection.countUndated(),
                  .overlapping = selection.countOverlapping()};
    const std::int64_t matching = digest.counts.documents;
    if (matching == 0) {
        return digest;
    }
    const std::int64_t others = totalOf(Selection(database_, profiles, {}).tally()) - matching;
    const SummarySample sample = selection.sample(sampledSummaries / static_cast<double>(matching), true);
    const SummarySample rest =
        others > 0 ? selection.sample(sampledOthers / static_cast<double>(others), false) : SummarySample();

    DigestChoice choice = chooseDigest(sample.summaries, rest.summaries, options.budget, options.domain);
    digest.keywords = std::move(choice.keywords);
    digest.sentences = quotePicks(database_, choice.picks, sample.keys);
    digest.summariesRead = std::ssize(sample.summaries);
    digest.domain = choice.domain;
    digest.cuesFound = choice.cuesFound;
    return digest;
}

Timeline Explorer::timeline(const Filter& filter) {
    const Transaction transaction(database_, Transaction::Kind::Read);
    const std::optional<Period> span = coveredPeriod(database_);
    const Profiles profiles = readProfiles(database_);
    return span ? makeTimeline(Selection(database_, profiles, filter), profiles, *span) : Timeline();
}

void Explorer::list(const Filter& filter, std::int64_t offset, std::int64_t limit,
                    const std::function<void(const DocumentHeader&)>& visit) {
    const Transaction transaction(database_, Transaction::Kind::Read);
    Selection(database_, readProfiles(database_), filter).forEachKey(offset, limit, [&](DocumentKey key) {
        visit(readHeader(database_, key));
    });
}

StoredDocument Explorer::document(DocumentKey key) {
    const Transaction transaction(database_, Transaction::Kind::Read);
    return readDocument(database_, key);
}

QuotedSummary Explorer::summaryOf(const StoredDocument& stored) const {
    return quote(stored.summary, engine_->analyze(stored.document, stored.language), usualSummaryWords);
}

std::vector<DocumentHeader> Explorer::similar(const StoredDocument& stored) {
    const Transaction transaction(database_, Transaction::Kind::Read);
    return findSimilar(*engine_, database_, stored);
}

std::vector<NamedCount> Explorer::countBy(const Filter& filter, const std::string& field) {
    constexpr std::size_t mostValues = 200;
    const Transaction transaction(database_, Transaction::Kind::Read);
    const Profiles profiles = readProfiles(database_);
    const Selection selection(database_, profiles, filter);
    std::vector<NamedCount> counts;
    if (field != languageField) {
        for (auto& [value, documents] : selection.countByField(field, mostValues)) {
            counts.push_back({std::move(value), documents});
        }
        return counts;
    }
    return countLanguages(selection.tally(), profiles);
}

ClassesState Explorer::classes() {
    const Transaction transaction(database_, Transaction::Kind::Read);
    return describeClasses(database_);
}

std::optional<StoredVerdicts> Explorer::verdicts() {
    const Transaction transaction(database_, Transaction::Kind::Read);
    return currentVerdicts(database_);
}

std::vector<std::vector<WeighedPhrase>> Explorer::phrasesOf(const std::vector<std::string>& classes,
                                                            std::size_t count) {
    const Transaction transaction(database_, Transaction::Kind::Read);
    const StoredClassifier current = classifier();
    std::vector<std::vector<WeighedPhrase>> phrases;
    phrases.reserve(classes.size());
    const std::vector<StoredExample> labels = distinctExamples(ExampleStore(database_).allLabels(), {});
    for (const std::string& name : classes) {
        phrases.push_back(strongestPhrases(*engine_, database_, labels, *current, name, count));
    }
    return phrases;
}

std::vector<DoubtfulDocument> Explorer::doubtful(std::size_t count) {
    const Transaction transaction(database_, Transaction::Kind::Read);
    return doubtfulDocuments(database_, count);
}

Document Explorer::example(Hash fingerprint) {
    return unpackContent(ExampleStore(database_).withFingerprint(fingerprint).content);
}

ExplainedClassification Explorer::explain(const Document& document, const std::vector<Grade>& grades) {
    const StoredClassifier current = classifier();
    const AnalyzedText text = engine_->analyze(document);
    ExplainedClassification result{
        {.grades = {grades.begin(), grades.begin() + std::min<std::ptrdiff_t>(std::ssize(grades), usualGradeCount)}}};
    for (const Grade& grade : result.grades) {
        result.explanations.push_back(current->explain(text, grade.name));
    }
    return result;
}

std::vector<std::string> Explorer::classNames() {
    const Transaction transaction(database_, Transaction::Kind::Read);
    std::vector<std::string> names = classNamesOf(ExampleStore(database_).allLabels());
    const Profiles profiles = readProfiles(database_);
    for (const auto& [id, documents] : Selection(database_, profiles, {}).tally()) {
        std::ranges::copy(profiles.at(id).labels, std::back_inserter(names));
    }
    return withAncestors(names);
}

std::vector<Source> Explorer::sources() {
    return SourceStore(database_).all();
}

Source Explorer::source(const std::string& name) {
    return SourceStore(database_).named(name);
}

std::vector<SourceState> Explorer::sourceStates() {
    const Transaction transaction(database_, Transaction::Kind::Read);
    return SourceStore(database_).states();
}

std::vector<FileNote> Explorer::fileNotes(SourceId source) {
    const Transaction transaction(database_, Transaction::Kind::Read);
    return SourceStore(database_).fileNotes(source);
}

Versions Explorer::currentVersions() {
    return engine_->versions(ClassifierStore(database_).version());
}

StoredClassifier Explorer::classifier() const {
    return {*engine_, database_.path(), StoredClassifier::Guard::Snapshot, {.stop = stopToken()}};
}

} // namespace perigist
