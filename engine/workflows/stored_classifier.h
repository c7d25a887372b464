#pragma once

#include "archive/database.h"
#include "classify/classifier.h"
#include "workflows/engine.h"

#include <mutex>

namespace perigist {

/// An archive's classifier with its corrections, or else the starter topics. It reads the model on demand, through a
/// connection of its own. Safe to share between threads.
class StoredClassifier {
public:
    /// A job holds the job lock, so the model cannot change under it. Anyone else needs a snapshot, which keeps the
    /// archive's log from being recycled for as long as it lives; and gets the starter topics if there is no archive.
    enum class Guard : std::uint8_t { JobLock, Snapshot };

    /// The first one after a correction fits the grades again, on a bounded sample. A job stores that fit.
    StoredClassifier(const Engine& engine, const std::filesystem::path& archive, Guard guard,
                     const JobControl& control);

    [[nodiscard]] const Classifier& operator*() const { return *classifier_; }
    [[nodiscard]] const Classifier* operator->() const { return classifier_.get(); }
    /// With the name and the first words of each neighbour.
    [[nodiscard]] Explanation explain(const AnalyzedText& text, const std::string& name) const;
    [[nodiscard]] Hash version() const { return version_; }
    [[nodiscard]] float leastGrade() const { return leastGrade_; }

private:
    /// Null if the corrections leave no example.
    [[nodiscard]] std::unique_ptr<Classifier> loadAmended(const Engine& engine, const TrainingSettings& settings,
                                                          const Grader& stored, const JobControl& control);
    [[nodiscard]] PartLoader partLoader();

    mutable std::mutex mutex_;
    mutable std::optional<Database> database_;
    std::optional<Transaction> snapshot_;
    Hash version_ = 0;
    float leastGrade_ = usualLeastGrade;
    std::optional<std::pair<Hash, std::string>> newGrader_;
    std::unique_ptr<Classifier> classifier_;
};

} // namespace perigist
