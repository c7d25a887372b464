#pragma once

#include "class_colors.h"
#include "jobs/teacher.h"
#include "menus.h"
#include "sources/watch_service.h"

#include <QMainWindow>

class QStackedWidget;

namespace perigist::desktop {

class ExplorePage;
class JobBar;
class PageSwitcher;
class ReviewPage;
class SourcesPage;
class TrainPage;
class WelcomePage;
class WordsPage;

/// Joins the pages, the menus and the running job around one open archive.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Engine& engine);
    ~MainWindow() override;

    /// The file need not exist: the first import or training creates it.
    void openArchive(const std::filesystem::path& path);
    void openSample();

    [[nodiscard]] JobRunner& jobs() { return runner_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void connectMenus();
    void importPaths(const QStringList& paths);
    void trainFrom(const QStringList& paths);
    void leaveSample();
    void reload();
    void showOverview(const Overview& overview);
    void showWelcome(const QString& state);

    OpenArchive archive_;
    JobRunner runner_;
    Teacher teacher_;
    Menus menus_;
    ClassColors colors_;
    QTimer reloadTimer_;
    bool resumeJobs_ = false; ///< Once after opening, so that a cancelled one stays cancelled.
    PageSwitcher* switcher_;
    QStackedWidget* pages_; ///< What Explore shows.
    WelcomePage* welcome_;
    ExplorePage* explore_;
    ReviewPage* review_;
    TrainPage* train_;
    SourcesPage* sources_;
    WordsPage* words_;
    JobBar* jobBar_;
    WatchService watching_;
    Inquiry overview_;
};

} // namespace perigist::desktop
