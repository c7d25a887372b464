#include "jobs/inquiry.h"

#include "platform/platform.h"
#include "wording.h"

#include <QCoreApplication>
#include <QtConcurrent/QtConcurrentRun>

namespace perigist::desktop {
namespace {

QThreadPool* newPool() {
    constexpr int fewestThreads = 4; // A slow answer holds up no quick one, however few the cores.
    auto* made = new QThreadPool(QCoreApplication::instance());
    made->setMaxThreadCount(std::max(QThread::idealThreadCount(), fewestThreads));
    return made;
}

} // namespace

Inquiry::Inquiry(const OpenArchive& archive, Pace pace) : archive_(&archive), pace_(pace) {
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
}

void Inquiry::cancel() {
    next_ = nullptr;
    stop_.request_stop();
}

QThreadPool& Inquiry::pool(Pace pace) {
    // A thread that has lowered its priority may not raise it again.
    static const std::array pools{newPool(), newPool()};
    return *pools.at(std::to_underlying(pace));
}

void Inquiry::enqueue(Work work) {
    cancel();
    next_ = std::move(work);
    startNext();
}

void Inquiry::startNext() {
    if (running_ || !next_) {
        return;
    }
    running_ = true;
    stop_ = {};
    watcher_.setFuture(QtConcurrent::run(
        &pool(pace_), [this, work = std::exchange(next_, nullptr), stop = stop_.get_token()]() -> Reply {
            if (stop.stop_requested()) { // Also where the window's thread takes the work, as it waits for its end.
                return {};
            }
            if (pace_ == Pace::Usual) {
                platform::runInBackground();
            }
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
