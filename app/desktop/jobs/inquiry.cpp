#include "jobs/inquiry.h"

#include "platform/platform.h"
#include "wording.h"

#include <QtConcurrent/QtConcurrentRun>

namespace perigist::desktop {

Inquiry::Inquiry(const OpenArchive& archive) : archive_(&archive) {
    connect(&watcher_, &QFutureWatcherBase::finished, this, [this] {
        running_ = false;
        if (!stop_.stop_requested()) {
            watcher_.result()();
        }
        startNext();
    });
}

Inquiry::~Inquiry() {
    stop_.request_stop();
    watcher_.waitForFinished();
    for (next_ = nullptr; !changes_.empty(); watcher_.waitForFinished()) {
        running_ = false;
        startNext();
    }
}

void Inquiry::cancel() {
    next_ = nullptr;
    if (!saving_) {
        stop_.request_stop();
    }
}

void Inquiry::save(std::function<void()> change, std::function<void()> saved) {
    changes_.emplace_back([change = std::move(change), saved = std::move(saved)](const std::stop_token&) {
        change();
        return saved;
    });
    startNext();
}

void Inquiry::enqueue(Work work) {
    cancel();
    next_ = std::move(work);
    startNext();
}

void Inquiry::startNext() {
    if (running_ || (!next_ && changes_.empty())) {
        return;
    }
    saving_ = !changes_.empty();
    Work work = std::exchange(saving_ ? changes_.front() : next_, nullptr);
    if (saving_) {
        changes_.pop_front();
    }
    running_ = true;
    stop_ = {};
    watcher_.setFuture(QtConcurrent::run([this, work = std::move(work), stop = stop_.get_token()]() -> Reply {
        platform::runInBackground();
        try {
            return work(stop);
        } catch (const std::exception& error) {
            const auto* known = dynamic_cast<const Error*>(&error);
            const bool missing = known != nullptr && known->fault() == Fault::ArchiveMissing;
            return [this, message = describe(error), missing] { Q_EMIT failed(message, missing); };
        }
    }));
}

} // namespace perigist::desktop
