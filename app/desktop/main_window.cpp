#include "main_window.h"

#include "explore/explore_page.h"
#include "jobs/archive_jobs.h"
#include "jobs/job_bar.h"
#include "sources/sources_page.h"
#include "welcome_page.h"
#include "widgets/basics.h"
#include "wording.h"
#include "workflows/sample.h"

#include <QCloseEvent>
#include <QListWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QSettings>
#include <QShortcut>
#include <QStackedWidget>
#include <QStyle>
#include <QToolBar>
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
    : archive_{engine, {}}, pages_(new QStackedWidget), welcome_(named(new WelcomePage(makeActions()), "welcome")),
      explore_(named(new ExplorePage(archive_), "explore")), sources_(new SourcesPage(archive_, runner_)),
      jobBar_(new JobBar(runner_)), watching_(archive_, runner_), overview_(archive_) {
    pages_->addWidget(new QWidget); // Until it is known which page to show.
    pages_->addWidget(welcome_);
    pages_->addWidget(explore_);
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(makePageSwitcher(), 1);
    column->addWidget(jobBar_);
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    if (!restoreGeometry(QSettings().value("geometry").toByteArray())) {
        resize(1280, 800);
    }

    reloadTimer_.setInterval(std::chrono::seconds(2)); // The panels fill while a long job runs.
    connect(&reloadTimer_, &QTimer::timeout, this, &MainWindow::reload);
    connect(&runner_, &JobRunner::started, this, [this] { setBusy(true); });
    connect(&runner_, &JobRunner::finished, this, [this] {
        setBusy(false);
        reload();
    });
    connect(explore_, &ExplorePage::updateChosen, this, [this] { startReanalysis(runner_, archive_); });
    connect(explore_, &ExplorePage::corrected, this, &MainWindow::reload);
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

QWidget* MainWindow::makePageSwitcher() {
    auto* names = named(new QListWidget, "pageNames");
    auto* stack = new QStackedWidget;
    for (const auto& [name, page] : {std::pair<QString, QWidget*>(tr("Explore"), pages_), {tr("Sources"), sources_}}) {
        (new QListWidgetItem(name, names))->setSizeHint({0, 2 * fontMetrics().height()});
        const int row = stack->addWidget(page);
        connect(new QShortcut(QString("Ctrl+%1").arg(row + 1), this), &QShortcut::activated, names,
                [names, row] { names->setCurrentRow(row); });
    }
    names->setAccessibleName(tr("Pages"));
    names->setFrameShape(QFrame::NoFrame);
    names->setStyleSheet("QListWidget::item { padding-left: 8px }");
    names->setFixedWidth(fontMetrics().averageCharWidth() * 14);
    names->setCurrentRow(0);
    connect(names, &QListWidget::currentRowChanged, stack, &QStackedWidget::setCurrentIndex);
    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    row->addWidget(names);
    row->addWidget(stack, 1);
    return both;
}

QList<QAction*> MainWindow::makeActions() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    const auto add = [&](const char* name, const QString& text, const QKeySequence& keys, const auto& triggered) {
        idleActions_ << named(menu->addAction(text, keys, this, triggered), name);
        return idleActions_.back();
    };
    const auto addChooser = [&](const char* name, const QString& text, const QKeySequence& keys,
                                QFileDialog::FileMode mode, const QString& nameFilter, const Chosen& chosen) {
        return add(name, text, keys,
                   [=, this] { choose(QAction(text).iconText().remove(u'…'), mode, nameFilter, chosen); });
    };
    const Chosen import = [this](const QStringList& paths) { importPaths(paths); };
    const Chosen train = [this](const QStringList& paths) { trainFrom(paths); };
    const Chosen open = [this](const QStringList& paths) { openArchive(toPath(paths[0])); };
    const QString archives = tr("Archives (*.sqlite);;All files (*)");

    QAction* importFolder =
        addChooser("importFolder", tr("&Import a Folder…"), tr("Ctrl+I"), QFileDialog::Directory, {}, import);
    addChooser("importFiles", tr("Import &Files…"), tr("Ctrl+Shift+I"), QFileDialog::ExistingFiles, {}, import);
    QAction* trainFolder =
        addChooser("trainFolder", tr("&Train from Folders…"), tr("Ctrl+T"), QFileDialog::Directory, {}, train);
    addChooser("trainRecords", tr("Train from Labelled &Records…"), {}, QFileDialog::ExistingFiles,
               tr("Records (*.csv *.tsv *.jsonl *.ndjson)"), train);
    add("rescanAll", tr("Res&can All Sources"), QKeySequence::Refresh, [this] { startRescan(runner_, archive_, {}); });
    add("removeMatches", tr("Remove the Matching &Documents…"), {}, [this] { explore_->offerRemoval(); });
    menu->addSeparator();
    addChooser("newArchive", tr("&New Archive…"), QKeySequence::New, QFileDialog::AnyFile, archives, open);
    addChooser("openArchive", tr("&Open Archive…"), QKeySequence::Open, QFileDialog::ExistingFile, archives, open);
    add("openOwn", tr("Open &My Archive"), {}, [this] { openArchive(defaultArchivePath()); });
    QAction* sample = add("openSample", tr("Open the &Sample"), {}, [this] { openSample(); });
    menu->addSeparator();
    menu->addAction(tr("&Quit"), QKeySequence::Quit, this, &QWidget::close);

    importFolder->setStatusTip(tr("Read the documents, mail and exports in a folder and its subfolders."));
    importFolder->setIcon(style()->standardIcon(QStyle::SP_DirOpenIcon));
    trainFolder->setStatusTip(tr("Teach your classes from a folder with one subfolder of examples for each."));
    trainFolder->setIcon(style()->standardIcon(QStyle::SP_FileDialogDetailedView));
    sample->setStatusTip(tr("Look around two years of an invented firm."));
    sample->setIcon(style()->standardIcon(QStyle::SP_FileDialogContentsView));
    QToolBar* tools = addToolBar(tr("Tools"));
    tools->setMovable(false);
    tools->setIconSize({16, 16});
    tools->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    tools->addActions({importFolder, trainFolder});
    return {importFolder, trainFolder, sample};
}

void MainWindow::choose(const QString& title, QFileDialog::FileMode mode, const QString& nameFilter,
                        const Chosen& chosen) {
    auto* dialog = new QFileDialog(this, title, {}, nameFilter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    if (mode == QFileDialog::AnyFile) { // An archive that exists is opened, never overwritten.
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setOption(QFileDialog::DontConfirmOverwrite);
        dialog->setDefaultSuffix("sqlite");
    }
    connect(dialog, &QFileDialog::filesSelected, this, chosen);
    dialog->open();
}

void MainWindow::openArchive(const std::filesystem::path& path) {
    archive_.path = path;
    setWindowTitle(path == sampleArchivePath() ? tr("Sample")
                                               : toQString(path.filename().string()).replace("[*]", "[*][*]"));
    explore_->reset();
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
    startImport(runner_, archive_, paths);
}

void MainWindow::trainFrom(const QStringList& paths) {
    leaveSample();
    startTraining(runner_, archive_, paths);
}

/// The user's own documents and classes never mix with the invented ones.
void MainWindow::leaveSample() {
    if (archive_.path == sampleArchivePath()) {
        openArchive(defaultArchivePath());
    }
}

void MainWindow::reload() {
    sources_->reload();
    overview_.ask([](Explorer& explorer) { return explorer.overview(); },
                  [this](const Overview& overview) { showOverview(overview); });
}

void MainWindow::showOverview(const Overview& overview) {
    if (std::exchange(resumeJobs_, false)) {
        if (overview.purgePending) {
            startPurge(runner_, archive_);
        } else if (overview.counts.stale > 0) {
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

void MainWindow::setBusy(bool busy) {
    for (QAction* action : std::as_const(idleActions_)) {
        action->setEnabled(!busy);
    }
    if (busy) {
        reloadTimer_.start();
    } else {
        reloadTimer_.stop();
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    runner_.cancel();
    QSettings().setValue("geometry", saveGeometry());
    event->accept();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!runner_.isRunning() && !localPaths(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction); // A move would let the file manager delete the originals.
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    importPaths(localPaths(*event->mimeData()));
}

} // namespace perigist::desktop
