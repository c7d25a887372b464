#pragma once

#include "core/job_control.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <deque>
#include <mutex>
#include <thread>

namespace perigist::desktop {

struct JobOutcome {
    QString message; ///< Empty if there is nothing to say.
    bool failed = false;
    bool refusedAny = false;
    QStringList notices; ///< A line for each input that was refused or warned about.
};

/// Runs one long job at a time on a thread of its own. Destroying it stops the job and waits for that.
class JobRunner : public QObject {
    Q_OBJECT

public:
    /// Returns what to tell the user.
    using Job = std::function<QString(const JobControl&)>;

    JobRunner();

    [[nodiscard]] bool isRunning() const { return thread_.joinable(); }
    /// It waits its turn if another job runs.
    void start(Job job, const QString& cancelledMessage);
    void cancel() { thread_.request_stop(); }

Q_SIGNALS:
    void started();
    /// The share is negative while the end is not known.
    void progressed(const QString& text, double share);
    void finished(const perigist::desktop::JobOutcome& outcome);

private:
    JobOutcome run(const Job& job, const QString& cancelledMessage, const std::stop_token& stop);
    void reportProgress();

    std::deque<std::pair<Job, QString>> waiting_;
    QTimer progressTimer_;
    QElapsedTimer stageTime_;
    Stage shownStage_{};
    std::mutex mutex_;
    std::optional<Progress> latest_;
    std::jthread thread_; ///< Last, so that it ends before what it uses.
};

} // namespace perigist::desktop
