#pragma once

#include "archive/document_store.h"
#include "workflows/stored_classifier.h"

#include <mutex>

namespace perigist {

/// Sets Review::summary: the document's `computed` one, with the review's sentences.
void summarizeReviewed(const Engine& engine, const AnalyzedText& text, Summary computed, Review& review);

/// Analyses documents as one archive would: with the engine and the archive's own classifier. The caller holds the
/// job lock. Safe to share between threads.
class ArchiveAnalyst {
public:
    ArchiveAnalyst(const Engine& engine, const std::filesystem::path& archive, const JobControl& control);

    [[nodiscard]] Versions versions() const { return engine_->versions(classifier_.version()); }

    [[nodiscard]] bool archiveHas(Hash fingerprint) const;
    [[nodiscard]] PackedDocument analyze(const Reading& reading) const;
    /// Computes only the results that are stale in a stored document's profile.
    [[nodiscard]] Results refresh(const Document& document, const Profile& stored, std::optional<Review> review) const;

private:
    [[nodiscard]] Results resultsOf(const AnalyzedText& text, const Profile* stored) const;

    const Engine* engine_;
    mutable std::mutex databaseMutex_;
    mutable Database database_;
    StoredClassifier classifier_;
};

} // namespace perigist
