#pragma once

#include "jobs/inquiry.h"
#include "jobs/job_runner.h"
#include "workflows/watch.h"

#include <set>

namespace perigist::desktop {

/// Follows the watched sources of the open archive, and rescans those that change whenever no other job runs.
class WatchService : public QObject {
    Q_OBJECT

public:
    WatchService(const OpenArchive& archive, JobRunner& runner);

    /// For another archive.
    void restart();

private:
    void look();
    void rescanChanged(const std::vector<std::string>& changed);

    const OpenArchive* archive_;
    JobRunner* runner_;
    std::shared_ptr<FolderWatcher> watcher_;
    std::set<std::string> waiting_;
    QTimer timer_;
    Inquiry inquiry_;
};

} // namespace perigist::desktop
