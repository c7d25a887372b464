#pragma once

#include "jobs/job_runner.h"
#include "open_archive.h"
#include "question.h"

#include <QPushButton>

namespace perigist::desktop {

/// The ways to take what Explore shows elsewhere.
class ExportButton : public QPushButton {
    Q_OBJECT

public:
    ExportButton(const OpenArchive& archive, JobRunner& runner, std::function<Question()> question);

Q_SIGNALS:
    void copyChosen();

private:
    void offer(const char* name, const QString& text, const QKeySequence& keys, const QStringList& formats,
               bool listsDocuments);

    const OpenArchive* archive_;
    JobRunner* runner_;
    std::function<Question()> question_;
};

} // namespace perigist::desktop
