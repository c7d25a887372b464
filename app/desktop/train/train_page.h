#pragma once

#include "class_colors.h"
#include "jobs/teacher.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTabWidget;

namespace perigist::desktop {

class CaseBrowser;
class ClassPanel;
class ConfusionPanel;
class CoverageSlider;
class MethodPanel;
class SettingsPanel;
class TryPanel;

/// The page of the person who keeps the classes.
class TrainPage : public QWidget {
    Q_OBJECT

public:
    TrainPage(const OpenArchive& archive, JobRunner& runner, Teacher& teacher, const ClassColors& colors);

    /// Call it whenever the archive may have changed. A page that is hidden waits until it is shown.
    void reload();
    /// Shows the classes under these paths, and trains if the user agrees.
    void offerTraining(const QStringList& paths);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Fetched;

    void display(const Fetched& fetched);
    [[nodiscard]] static QString headlineOf(const Fetched& fetched);

    const OpenArchive* archive_;
    JobRunner* runner_;
    Hash testedModel_ = 0; ///< The last one whose test began by itself, so that a cancelled test stays cancelled.
    QLabel* headline_;
    QPushButton* test_;
    QPushButton* fromCorrections_;
    ClassPanel* classes_;
    QTabWidget* tabs_;
    ConfusionPanel* confusions_;
    CaseBrowser* misfiled_;
    CaseBrowser* doubtful_;
    TryPanel* try_;
    MethodPanel* methods_;
    SettingsPanel* settings_;
    CoverageSlider* coverage_;
    Inquiry inquiry_;
};

} // namespace perigist::desktop
