#include "sources/watch_service.h"

#include "jobs/archive_jobs.h"

namespace perigist::desktop {

WatchService::WatchService(const OpenArchive& archive, JobRunner& runner)
    : archive_(&archive), runner_(&runner), inquiry_(archive) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &WatchService::look);
    // The archive may not exist yet. Whatever else is wrong with it, the pages say so.
    connect(&inquiry_, &Inquiry::failed, this, [this] { timer_.start(std::chrono::seconds(2)); });
}

void WatchService::restart() {
    inquiry_.cancel();
    waiting_.clear();
    watcher_ = std::make_shared<FolderWatcher>(archive_->path);
    timer_.start(std::chrono::seconds(1));
}

void WatchService::look() {
    inquiry_.ask(
        [watcher = watcher_](Explorer& explorer) {
            std::vector<Source> watched = explorer.sources();
            std::erase_if(watched, [](const Source& source) { return !source.watched; });
            return watcher->changedAmong(watched, explorer.stopToken());
        },
        [this](const std::vector<std::string>& changed) { rescanChanged(changed); });
}

void WatchService::rescanChanged(const std::vector<std::string>& changed) {
    waiting_.insert(changed.begin(), changed.end());
    if (!waiting_.empty() && !runner_->isBusy()) {
        startRescan(*runner_, *archive_, {.sources = {waiting_.begin(), waiting_.end()}, .onlySettled = true});
        waiting_.clear();
    }
    timer_.start(watcher_->pause());
}

} // namespace perigist::desktop
