#pragma once

#include "jobs/job_runner.h"

#include <QFrame>

class QLabel;
class QProgressBar;
class QPushButton;

namespace perigist::desktop {

/// The strip at the bottom of the window: a job's progress with Cancel, and then how it ended.
class JobBar : public QFrame {
    Q_OBJECT

public:
    explicit JobBar(JobRunner& runner);

    void showOutcome(const JobOutcome& given);
    /// Of something other than a job. While one runs, it waits.
    void showFailure(const QString& message);

private:
    void showStart();
    void showProgress(const QString& text, double share);
    void showNotices();

    QLabel* icon_;
    QLabel* text_;
    QProgressBar* progress_;
    QPushButton* cancel_;
    QPushButton* details_;
    QPushButton* dismiss_;
    JobOutcome last_;
};

} // namespace perigist::desktop
