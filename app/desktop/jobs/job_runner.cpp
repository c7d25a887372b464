#include "jobs/job_runner.h"

#include "wording.h"

namespace perigist::desktop {

JobRunner::JobRunner() {
    progressTimer_.setInterval(std::chrono::milliseconds(80));
    connect(&progressTimer_, &QTimer::timeout, this, &JobRunner::reportProgress);
}

void JobRunner::start(Job job, const QString& cancelledMessage) {
    if (isRunning()) {
        waiting_.emplace_back(std::move(job), cancelledMessage);
        return;
    }
    latest_.reset();
    stageTime_.start();
    progressTimer_.start();
    thread_ = std::jthread([this, job = std::move(job), cancelledMessage](const std::stop_token& stop) {
        const auto finish = [this, outcome = run(job, cancelledMessage, stop)] {
            thread_.join();
            progressTimer_.stop();
            Q_EMIT finished(outcome);
            if (!waiting_.empty() && !isRunning()) {
                start(std::move(waiting_.front().first), waiting_.front().second);
                waiting_.pop_front();
            }
        };
        QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
    });
    Q_EMIT started();
}

JobOutcome JobRunner::run(const Job& job, const QString& cancelledMessage, const std::stop_token& stop) {
    JobOutcome outcome;
    const auto remember = [this](const Progress& progress) {
        const std::scoped_lock lock(mutex_);
        latest_ = progress;
    };
    const auto note = [&](const Notice& notice) {
        outcome.refusedAny = outcome.refusedAny || notice.refused;
        outcome.notices << tr("%1: %2").arg(toQString(notice.id), describe(notice.problem));
    };
    try {
        outcome.message = job({stop, remember, note});
    } catch (const std::exception& error) {
        const auto* known = dynamic_cast<const Error*>(&error);
        outcome.failed = known == nullptr || known->fault() != Fault::Cancelled;
        outcome.message = outcome.failed ? describe(error) : cancelledMessage;
    }
    return outcome;
}

void JobRunner::reportProgress() {
    const std::optional<Progress> progress = [this] {
        const std::scoped_lock lock(mutex_);
        return latest_;
    }();
    if (!progress) {
        return;
    }
    if (progress->stage != shownStage_) {
        shownStage_ = progress->stage;
        stageTime_.start();
    }
    const std::optional<int> left = progress->secondsLeft(std::chrono::milliseconds(stageTime_.elapsed()));
    const QString text = describe(*progress);
    Q_EMIT progressed(left ? tr("%1, about %2 s left").arg(text, numberText(*left)) : text, progress->share);
}

} // namespace perigist::desktop
