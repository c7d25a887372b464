#include "workflows/archive_analyst.h"

#include "archive/document_reader.h"
#include "text/unicode.h"

#include <algorithm>

namespace perigist {
namespace {

constexpr std::size_t longestCaption = 100;
constexpr std::size_t storedCarriers = 2;

/// More than a summary shows, so that a digest still has a choice once it has dropped boilerplate and repeats.
SummaryOptions storedSummaryOptions(const AnalyzedText& text) {
    const std::size_t sentences = text.sentences.size();
    return {.budget = {.sentences = std::min<std::size_t>(6 + (sentences / 5), 80)},
            .keywordCount = std::min<std::size_t>(shownKeywordCount + (sentences / 6), 50)};
}

} // namespace

void summarizeReviewed(const Engine& engine, const AnalyzedText& text, Summary computed, Review& review) {
    computed.sentences = engine.summarizer().describe(text, review.sentences);
    review.summary = packSummary(computed);
}

ArchiveAnalyst::ArchiveAnalyst(const Engine& engine, const std::filesystem::path& archive, const JobControl& control)
    : engine_(&engine), database_(archive, Database::IfMissing::Fail),
      classifier_(engine, archive, StoredClassifier::Guard::JobLock, control) {}

bool ArchiveAnalyst::archiveHas(Hash fingerprint) const {
    const std::scoped_lock lock(databaseMutex_);
    return findDocument(database_, fingerprint) != 0;
}

PackedDocument ArchiveAnalyst::analyze(const Reading& reading) const {
    const Document& document = reading.document;
    return {.fingerprint = reading.fingerprint,
            .date = document.date(),
            .caption = document.title.empty() ? abridged(document.text, longestCaption) : document.title,
            .content = packContent(document),
            .fields = document.fields,
            .results = resultsOf(engine_->analyze(document), nullptr)};
}

Results ArchiveAnalyst::refresh(const Document& document, const Profile& stored, std::optional<Review> review) const {
    // The language stays, as the search index was built on it.
    const AnalyzedText text = engine_->analyze(document, stored.language);
    Results results = resultsOf(text, &stored);
    if (results.summary && review && review->textHash == hashBytes(document.text)) {
        summarizeReviewed(*engine_, text, unpackSummary(*results.summary), *review);
        results.review = std::move(review);
    }
    return results;
}

Results ArchiveAnalyst::resultsOf(const AnalyzedText& text, const Profile* stored) const {
    Results results{.profile = {.language = text.languageCode, .versions = versions()}};
    Profile& profile = results.profile;
    Classification classification = classifier_->classify(text, usualGradeCount, classifier_.leastGrade());
    results.grades = packClassification(classification);
    profile.labels = std::move(classification.labels);
    const bool tokensHold = stored != nullptr && stored->versions.tokens == profile.versions.tokens;
    if (!tokensHold) {
        results.searchTokens = engine_->searchTokens(text);
    }
    if (!tokensHold || stored->versions.analysis != profile.versions.analysis) {
        const IntentFinding finding = engine_->intentDetector().detect(text);
        StoredIntents intents{finding.judged, finding.intents};
        for (const std::string& name : finding.intents) {
            intents.carriers.push_back(engine_->summarizer().describe(text, carriersOf(finding, name, storedCarriers)));
        }
        std::tie(profile.intents, profile.judged) = std::tie(finding.intents, finding.judged);
        results.intents = packIntents(intents);
        results.summary = packSummary(engine_->summarizer().summarize(text, storedSummaryOptions(text)));
    }
    return results;
}

} // namespace perigist
