#include "jobs/job_runner.h"

#include "platform/platform.h"
#include "wording.h"

namespace perigist::desktop {

JobRunner::JobRunner() {
    progressTimer_.setInterval(std::chrono::milliseconds(80));
    connect(&progressTimer_, &QTimer::timeout, this, &JobRunner::reportProgress);
}

JobRunner::~JobRunner() {
    cancel();
    if (isRunning()) {
        thread_->wait();
    }
}

void JobRunner::start(Request request) {
    const bool interrupts = isRunning() && !isBusy() && !interrupted_;
    enqueue(std::move(request));
    if (interrupts) {
        interrupted_ = true;
        cancel();
        enqueue(current_);
    }
    startNext();
}

void JobRunner::dropBackgroundJobs() {
    std::erase_if(waiting_, [](const Request& one) { return !one.background.isEmpty(); });
    if (isRunning() && !isBusy()) {
        interrupted_ = true;
        cancel();
    }
}

void JobRunner::enqueue(Request request) {
    if (request.background.isEmpty()) {
        waiting_.insert(std::ranges::find_if(waiting_, [](const Request& one) { return !one.background.isEmpty(); }),
                        std::move(request));
    } else if (!std::ranges::contains(waiting_, request.background, &Request::background)) {
        waiting_.push_back(std::move(request));
    }
}

void JobRunner::startNext() {
    if (isRunning() || waiting_.empty()) {
        return;
    }
    current_ = std::move(waiting_.front());
    waiting_.pop_front();
    interrupted_ = false;
    latest_.reset();
    stageTime_.start();
    progressTimer_.start();
    stop_ = {};
    thread_.reset(QThread::create([this, request = current_, stop = stop_.get_token()] {
        platform::runInBackground();
        QMetaObject::invokeMethod(
            this, [this, outcome = run(request, stop)] { finish(outcome); }, Qt::QueuedConnection);
    }));
    thread_->start();
    Q_EMIT started();
}

void JobRunner::finish(const JobOutcome& outcome) {
    std::exchange(thread_, nullptr)->wait();
    progressTimer_.stop();
    const Request request = std::exchange(current_, {});
    Q_EMIT finished(interrupted_ ? JobOutcome{.background = true} : outcome);
    if (outcome.succeeded && request.succeeded) {
        request.succeeded();
    }
    startNext();
}

JobOutcome JobRunner::run(const Request& request, const std::stop_token& stop) {
    JobOutcome outcome{.background = !request.background.isEmpty()};
    const auto remember = [this](const Progress& progress) {
        const std::scoped_lock lock(mutex_);
        latest_ = progress;
    };
    const auto note = [&](const Notice& notice) {
        outcome.refusedAny = outcome.refusedAny || notice.refused;
        outcome.notices << tr("%1: %2").arg(toQString(notice.id), describe(notice.problem));
    };
    try {
        outcome.message = request.job({stop, remember, note});
        outcome.succeeded = true;
    } catch (const std::exception& error) {
        const auto* known = dynamic_cast<const Error*>(&error);
        outcome.failed = known == nullptr || known->fault() != Fault::Cancelled;
        outcome.message = outcome.failed ? describe(error) : request.cancelledMessage;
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
