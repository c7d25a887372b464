#pragma once

#include "jobs/inquiry.h"
#include "jobs/job_runner.h"
#include "workflows/correct.h"
#include "workflows/intent_lessons.h"
#include "workflows/own_words.h"
#include "workflows/review.h"

#include <future>

namespace perigist::desktop {

/// Saves what the user teaches the archive, from any page, and then has the stored results updated in the background.
class Teacher : public QObject {
    Q_OBJECT

public:
    Teacher(const OpenArchive& archive, JobRunner& runner);

    void correct(const Filter& filter, const Correction& correction);
    void refile(Hash example, const std::vector<std::string>& labels);
    void undo();
    void review(const std::shared_ptr<const ReviewSheet>& sheet, const Decision& decision);
    void markBoilerplate(const std::string& sentence, bool marked);
    /// To the archive that they were typed for, which may no longer be the open one.
    void saveWords(const OpenArchive& archive, const DictionaryId& dictionary, const std::string& entries);
    void accept(const std::vector<Suggestion>& suggestions);
    void useDetector(IntentMethod method);
    void nameFilter(const std::string& name, const std::optional<Filter>& filter);
    void setWatched(const std::string& source, bool watched);
    void setLeastGrade(float grade);
    void ban(const QString& phrase);
    void unban(const QString& phrase);

    /// Ready once all that it has been given so far is saved or has failed. Wait for it on another thread only.
    [[nodiscard]] std::shared_future<void> whenSaved() const { return lastSave_; }

Q_SIGNALS:
    void saved();
    /// With the first document that the step had changed, or 0.
    void undone(perigist::DocumentKey document);
    void failed(const QString& message);

private:
    /// Changes are made in order, and none is dropped.
    void save(const std::function<void(const std::filesystem::path&)>& change, bool teaches = true);

    const OpenArchive* archive_;
    JobRunner* runner_;
    std::shared_future<void> lastSave_ = std::async(std::launch::deferred, [] {});
    QThreadPool saving_; ///< Of one thread. It is last, as its destructor waits for what is left to save.
};

} // namespace perigist::desktop
