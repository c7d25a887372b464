#pragma once

#include "jobs/inquiry.h"
#include "jobs/job_runner.h"
#include "jobs/teacher.h"
#include "sources/file_note_table.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace perigist::desktop {

class SourceForm;

/// The imported folders and exports: what came of each, how it is read, and Rescan, Watch and Remove.
class SourcesPage : public QWidget {
    Q_OBJECT

public:
    SourcesPage(const OpenArchive& archive, JobRunner& runner, Teacher& teacher);

    /// Call it whenever the archive may have changed. A page that is hidden waits until it is shown.
    void reload();

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] const SourceState* chosen() const;
    void showSources(const std::vector<SourceState>& states);
    void showChosen();
    void enableButtons();

    void removeChosen();

    const OpenArchive* archive_;
    JobRunner* runner_;
    std::vector<SourceState> states_;
    FileNoteTable notes_;
    QTreeWidget* list_;
    QLabel* summary_;
    SourceForm* form_;
    QCheckBox* watch_;
    QPushButton* rescan_;
    QPushButton* remove_;
    Inquiry sourcesInquiry_;
    Inquiry notesInquiry_;
};

} // namespace perigist::desktop
