#include "workflows/explorer.h"

#include "archive/correction_log.h"
#include "archive/purge.h"
#include "archive/review_store.h"
#include "archive/search_query.h"
#include "text/unicode.h"
#include "workflows/show.h"
#include "workflows/similar.h"
#include "workflows/train.h"
#include "workflows/training_set.h"

#include <algorithm>

namespace perigist {
namespace {

/// Explaining takes a pass over the text for each class, and only so much of a text is shown.
Document startOf(const Document& document) {
    constexpr std::size_t mostBytes = 1U << 20U;
    Document start{.title = document.title, .text = document.text.substr(0, characterStart(document.text, mostBytes))};
    for (Block block : document.blocks) {
        block.range.end = std::min(block.range.end, static_cast<std::uint32_t>(start.text.size()));
        if (block.range.begin < block.range.end) {
            start.blocks.push_back(block);
        }
    }
    return start;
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
            .fieldNames = readFieldNames(database_),
            .filters = readSavedFilters(database_)};
}

std::int64_t Explorer::count(const Filter& filter) {
    const Transaction transaction(database_, Transaction::Kind::Read);
    const Profiles profiles = readProfiles(database_);
    return totalOf(Selection(database_, profiles, filter).tally());
}

Digest Explorer::digest(const Filter& filter, const DigestOptions& options) {
    const Transaction transaction(database_, Transaction::Kind::Read);
    return makeDigest(*engine_, database_, filter, options);
}

Comparison Explorer::comparison(const Filter& filter, const Baseline& baseline) {
    const Transaction transaction(database_, Transaction::Kind::Read);
    return compare(database_, filter, baseline);
}

Timeline Explorer::timeline(const Filter& filter, std::optional<Timeline::Step> step) {
    const Transaction transaction(database_, Transaction::Kind::Read);
    return makeTimeline(database_, filter, step);
}

std::int64_t Explorer::list(const Filter& filter, std::int64_t offset, std::int64_t limit,
                            const std::function<void(const DocumentHeader&)>& visit) {
    const Transaction transaction(database_, Transaction::Kind::Read);
    const Profiles profiles = readProfiles(database_);
    const KeyPage page = Selection(database_, profiles, filter).page(offset, limit);
    for (const DocumentKey key : page.keys) {
        visit(readHeader(database_, key));
    }
    return page.matches;
}

std::vector<DocumentKey> Explorer::keys(const Filter& filter) {
    return keysMatching(database_, filter);
}

std::vector<DocumentHeader> Explorer::headers(std::span<const DocumentKey> keys) {
    std::map<DocumentKey, DocumentHeader> found;
    if (!keys.empty()) {
        list({.keys = {keys.begin(), keys.end()}}, 0, -1,
             [&](const DocumentHeader& header) { found[header.key] = header; });
    }
    std::vector<DocumentHeader> headers;
    for (const DocumentKey key : keys) {
        headers.emplace_back(std::move(found[key])).key = key;
    }
    return headers;
}

StoredDocument Explorer::document(DocumentKey key) {
    const Transaction transaction(database_, Transaction::Kind::Read);
    return readDocument(database_, key);
}

DocumentDetails Explorer::details(const StoredDocument& stored) {
    const AnalyzedText text = engine_->analyze(stored.document, stored.language);
    DocumentDetails details{quoteStored(stored, text), explainIntents(engine_->intentDetector(), text)};
    const Transaction transaction(database_, Transaction::Kind::Read);
    details.similar = findSimilar(*engine_, database_, stored.header.key, text);
    return details;
}

std::vector<TextRange> Explorer::hitsIn(const StoredDocument& stored, const std::string& query) {
    return findHits(query, stored.document.text, languageOf(stored.language));
}

ReviewSheet Explorer::reviewSheet(DocumentKey key) {
    return makeReviewSheet(*engine_, document(key), ReviewStore(database_).boilerplate());
}

std::vector<std::string> Explorer::boilerplate() {
    return ReviewStore(database_).boilerplateTexts();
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

std::vector<std::string> Explorer::rules() {
    return classifier()->rules();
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
    const Document start = startOf(document);
    const AnalyzedText text = engine_->analyze(start);
    ExplainedClassification result{
        {.grades = {grades.begin(), grades.begin() + std::min<std::ptrdiff_t>(std::ssize(grades), usualGradeCount)}}};
    for (const Grade& grade : result.grades) {
        result.explanations.push_back(current.explain(text, grade.name));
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
