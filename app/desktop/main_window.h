#pragma once

#include "jobs/inquiry.h"
#include "jobs/job_runner.h"
#include "sources/watch_service.h"

#include <QFileDialog>
#include <QMainWindow>

class QStackedWidget;

namespace perigist::desktop {

class ExplorePage;
class JobBar;
class SourcesPage;
class WelcomePage;

/// Joins the pages, the menus and the running job around one open archive.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Engine& engine);
    ~MainWindow() override;

    /// The file need not exist: the first import or training creates it.
    void openArchive(const std::filesystem::path& path);
    void openSample();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    using Chosen = std::function<void(const QStringList&)>;

    /// Returns those that the welcome page offers.
    QList<QAction*> makeActions();
    [[nodiscard]] QWidget* makePageSwitcher();
    void choose(const QString& title, QFileDialog::FileMode mode, const QString& nameFilter, const Chosen& chosen);
    void importPaths(const QStringList& paths);
    void trainFrom(const QStringList& paths);
    void leaveSample();
    void reload();
    void showOverview(const Overview& overview);
    void showWelcome(const QString& state);
    void setBusy(bool busy);

    OpenArchive archive_;
    JobRunner runner_;
    QList<QAction*> idleActions_; ///< Those that must wait for a job to end.
    QTimer reloadTimer_;
    bool resumeJobs_ = false; ///< Once after opening, so that a cancelled one stays cancelled.
    QStackedWidget* pages_;
    WelcomePage* welcome_;
    ExplorePage* explore_;
    SourcesPage* sources_;
    JobBar* jobBar_;
    WatchService watching_;
    Inquiry overview_;
};

} // namespace perigist::desktop
