#pragma once

#include "core/job_control.h"

#include <QElapsedTimer>
#include <QObject>
#include <QThread>
#include <QTimer>

#include <deque>
#include <mutex>

namespace perigist::desktop {

struct JobOutcome {
    QString message; ///< Empty if there is nothing to say.
    bool succeeded = false;
    bool failed = false; ///< Neither is set if it was cancelled.
    bool refusedAny = false;
    bool background = false;
    QStringList notices; ///< A line for each input that was refused or warned about.
};

/// Runs one long job at a time on a thread of its own. Destroying it stops the job and waits for that.
class JobRunner : public QObject {
    Q_OBJECT

public:
    /// Returns what to tell the user.
    using Job = std::function<QString(const JobControl&)>;

    struct Request {
        Job job;
        QString cancelledMessage;
        std::function<void()> succeeded;
        /// Names a job that the user does not wait for. It stops for any other job and begins again after it.
        QString background;
    };

    JobRunner();
    ~JobRunner() override;

    [[nodiscard]] bool isRunning() const { return thread_ != nullptr; }
    /// Whether a new job would have to wait long.
    [[nodiscard]] bool isBusy() const { return isRunning() && current_.background.isEmpty(); }
    /// It waits its turn if the runner is busy.
    void start(Request request);
    void cancel() { stop_.request_stop(); }
    void dropBackgroundJobs();

Q_SIGNALS:
    void started();
    /// The share is negative while the end is not known.
    void progressed(const QString& text, double share);
    void finished(const perigist::desktop::JobOutcome& outcome);

private:
    void startNext();
    void enqueue(Request request);
    void finish(const JobOutcome& outcome);
    JobOutcome run(const Request& request, const std::stop_token& stop);
    void reportProgress();

    Request current_;
    bool interrupted_ = false; ///< Not by the user, who is then told nothing.
    std::deque<Request> waiting_;
    QTimer progressTimer_;
    QElapsedTimer stageTime_;
    Stage shownStage_{};
    std::mutex mutex_;
    std::optional<Progress> latest_;
    std::stop_source stop_;
    std::unique_ptr<QThread> thread_; ///< Laying out a PDF needs a thread of Qt's.
};

} // namespace perigist::desktop
