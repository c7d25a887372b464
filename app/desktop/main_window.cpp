#include "main_window.h"

#include "explore/explore_page.h"
#include "jobs/archive_jobs.h"
#include "jobs/class_jobs.h"
#include "jobs/job_bar.h"
#include "page_switcher.h"
#include "review/review_page.h"
#include "shell/dialogs.h"
#include "shell/remembered.h"
#include "sources/sources_page.h"
#include "train/train_page.h"
#include "welcome_page.h"
#include "widgets/basics.h"
#include "wording.h"
#include "words/words_page.h"
#include "workflows/sample.h"

#include <QCloseEvent>
#include <QMimeData>

#include <QStackedWidget>
#include <QVBoxLayout>

namespace perigist::desktop {
namespace {

QStringList localPaths(const QMimeData& dropped) {
    QStringList paths;
    for (const QUrl& url : dropped.urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(const Engine& engine)
    : archive_{engine, {}}, teacher_(archive_, runner_), menus_(*this), switcher_(new PageSwitcher),
      pages_(new QStackedWidget),
      welcome_(named(new WelcomePage(menus_.actions({"importFolder", "trainFolder", "openSample"})), "welcome")),
      explore_(named(new ExplorePage(archive_, runner_, teacher_, colors_), "explore")),
      review_(named(new ReviewPage(archive_, teacher_), "review")),
      train_(named(new TrainPage(archive_, runner_, teacher_, colors_), "train")),
      sources_(new SourcesPage(archive_, runner_, teacher_)), words_(new WordsPage(archive_, runner_, teacher_)),
      jobBar_(new JobBar(runner_)), watching_(archive_, runner_), overview_(archive_) {
    pages_->addWidget(new QWidget); // Until it is known which page to show.
    pages_->addWidget(welcome_);
    pages_->addWidget(explore_);
    switcher_->addPage(tr("Explore"), pages_);
    switcher_->addPage(tr("Review"), review_);
    switcher_->addPage(tr("Train"), train_);
    switcher_->addPage(tr("Sources"), sources_);
    switcher_->addPage(tr("Words"), words_);
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(switcher_, 1);
    column->addWidget(jobBar_);
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    restoreLayout(*this);

    reloadTimer_.setInterval(std::chrono::seconds(2)); // The panels fill while a long job runs.
    connect(&reloadTimer_, &QTimer::timeout, this, &MainWindow::reload);
    connect(&runner_, &JobRunner::started, this, [this] {
        menus_.setBusy(runner_.isBusy());
        reloadTimer_.start();
    });
    connect(&runner_, &JobRunner::finished, this, [this] {
        menus_.setBusy(false);
        reloadTimer_.stop();
        reload();
    });
    connectMenus();
    connect(&teacher_, &Teacher::saved, this, &MainWindow::reload);
    connect(&teacher_, &Teacher::undone, this,
            [this] { jobBar_->showOutcome({tr("The last correction or review was undone.")}); });
    connect(&teacher_, &Teacher::failed, this, [this](const QString& message) { jobBar_->showFailure(message); });
    connect(explore_, &ExplorePage::updateChosen, this, [this] { startReanalysis(runner_, archive_); });
    connect(explore_, &ExplorePage::removalChosen, this,
            [this](const Filter& filter) { startRemoval(runner_, archive_, filter); });
    connect(&overview_, &Inquiry::failed, this, [this](const QString& message, bool archiveIsMissing) {
        showWelcome(
            archiveIsMissing
                ? tr("Everything stays on this computer, in the archive %1.").arg(toQString(archive_.path.string()))
                : message);
    });
}

MainWindow::~MainWindow() {
    delete takeCentralWidget(); // The pages refer to members, and may have changes left to save.
}

void MainWindow::connectMenus() {
    connect(&menus_, &Menus::importChosen, this, &MainWindow::importPaths);
    connect(&menus_, &Menus::trainingChosen, this, &MainWindow::trainFrom);
    connect(&menus_, &Menus::rescanChosen, this, [this] { startRescan(runner_, archive_, {}); });
    connect(&menus_, &Menus::removalChosen, this, [this] {
        switcher_->showPage(pages_); // It goes by that page's filter, which the user must see.
        explore_->offerRemoval();
    });
    connect(&menus_, &Menus::archiveChosen, this, [this](const QStringList& paths) { openArchive(toPath(paths[0])); });
    connect(&menus_, &Menus::backupChosen, this,
            [this](const QStringList& paths) { startBackup(runner_, archive_, toPath(paths[0])); });
    connect(&menus_, &Menus::checkChosen, this, [this] { startRepair(runner_, archive_); });
    connect(&menus_, &Menus::ownArchiveChosen, this, [this] { openArchive(defaultArchivePath()); });
    connect(&menus_, &Menus::sampleChosen, this, &MainWindow::openSample);
    connect(&menus_, &Menus::settingsChosen, this, [this] { showSettings(this, [this] { reload(); }); });
    connect(&menus_, &Menus::manualChosen, this, [this] { showManual(this, archive_.shipped.dataFolder() / "docs"); });
    connect(&menus_, &Menus::undoChosen, &teacher_, &Teacher::undo);
    connect(&menus_, &Menus::classExportChosen, this,
            [this](const QStringList& paths) { startClassExport(runner_, archive_, toPath(paths[0])); });
    connect(&menus_, &Menus::classLoadChosen, this, [this](const QStringList& paths) {
        leaveSample();
        switcher_->showPage(train_);
        startTraining(runner_, archive_, {.archives = toPathStrings(paths)});
    });
}

void MainWindow::openArchive(const std::filesystem::path& path) {
    runner_.dropBackgroundJobs();
    menus_.setCanUndo(false);
    archive_.path = path;
    setWindowTitle(path == sampleArchivePath() ? tr("Sample")
                                               : toQString(path.filename().string()).replace("[*]", "[*][*]"));
    explore_->reset();
    review_->reset();
    words_->reset();
    watching_.restart();
    jobBar_->showOutcome({});
    pages_->setCurrentIndex(0);
    resumeJobs_ = true;
    reload();
}

void MainWindow::openSample() {
    openArchive(sampleArchivePath());
    overview_.cancel();
    startSample(runner_, archive_);
}

void MainWindow::importPaths(const QStringList& paths) {
    leaveSample();
    switcher_->showPage(pages_);
    startImport(runner_, archive_, paths);
}

void MainWindow::trainFrom(const QStringList& paths) {
    leaveSample();
    switcher_->showPage(train_);
    train_->offerTraining(paths);
}

/// The user's own documents and classes never mix with the invented ones.
void MainWindow::leaveSample() {
    if (archive_.path == sampleArchivePath()) {
        openArchive(defaultArchivePath());
    }
}

void MainWindow::reload() {
    sources_->reload();
    train_->reload();
    overview_.ask([](Explorer& explorer) { return explorer.overview(); },
                  [this](const Overview& overview) { showOverview(overview); });
}

void MainWindow::showOverview(const Overview& overview) {
    colors_ = ClassColors(overview.counts);
    menus_.setCanUndo(overview.canUndo);
    review_->setOverview(overview);
    if (std::exchange(resumeJobs_, false)) {
        if (archive_.path != sampleArchivePath()) {
            noteRecentArchive(toQString(archive_.path.string()));
        }
        if (overview.purgePending) {
            startPurge(runner_, archive_);
        } else if (overview.counts.stale > 0 || overview.trainingDue) {
            startReanalysis(runner_, archive_);
        }
    }
    if (overview.counts.documents == 0) {
        showWelcome(overview.trained
                        ? tr("The classes are trained. Now import the documents to explore.")
                        : tr("The archive %1 has no documents yet.").arg(toQString(archive_.path.string())));
        return;
    }
    explore_->setOverview(overview);
    if (pages_->currentWidget() != explore_) {
        pages_->setCurrentWidget(explore_);
        explore_->setFocus();
    }
}

void MainWindow::showWelcome(const QString& state) {
    welcome_->setState(state);
    pages_->setCurrentWidget(welcome_);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    runner_.dropBackgroundJobs();
    runner_.cancel();
    saveLayout(*this);
    event->accept();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!runner_.isBusy() && !localPaths(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction); // A move would let the file manager delete the originals.
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    const QStringList paths = localPaths(*event->mimeData());
    train_->isVisible() ? trainFrom(paths) : importPaths(paths);
}

} // namespace perigist::desktop
