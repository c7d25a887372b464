#pragma once

#include "archive/document_store.h"
#include "workflows/engine.h"

#include <mutex>

namespace perigist {

/// Analyses documents as one archive would: with the engine and the archive's own classifier, which it reads on
/// demand through a connection of its own. Safe to share between threads.
class ArchiveAnalyst {
public:
    /// A job holds the job lock, so the classifier cannot change under it. Anyone else needs a snapshot, which keeps
    /// the archive's log from being recycled for as long as it lives.
    enum class Guard : std::uint8_t { JobLock, Snapshot };

    ArchiveAnalyst(const Engine& engine, const std::filesystem::path& archive, Guard guard);

    /// Null if the archive has not been trained.
    [[nodiscard]] const Classifier* classifier() const { return classifier_.get(); }
    [[nodiscard]] Versions versions() const { return engine_->versions(classifierVersion_); }

    [[nodiscard]] bool archiveHas(Hash fingerprint) const;
    [[nodiscard]] PackedDocument analyze(const Reading& reading) const;
    /// Computes only the results that are stale in a stored document's profile.
    [[nodiscard]] Results refresh(const Document& document, const Profile& stored) const;

private:
    [[nodiscard]] Results resultsOf(const AnalyzedText& text, const Profile* stored) const;

    const Engine* engine_;
    mutable std::mutex databaseMutex_;
    mutable Database database_;
    std::optional<Transaction> snapshot_;
    Hash classifierVersion_ = 0;
    std::unique_ptr<Classifier> classifier_;
};

} // namespace perigist
