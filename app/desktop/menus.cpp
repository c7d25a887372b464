#include "menus.h"

#include "shell/dialogs.h"
#include "shell/remembered.h"
#include "widgets/basics.h"

#include <QFileDialog>
#include <QMainWindow>
#include <QMenuBar>
#include <QStyle>
#include <QToolBar>

namespace perigist::desktop {
namespace {

QString archiveFiles() {
    return Menus::tr("Archives (*.sqlite);;All files (*)");
}

} // namespace

struct Menus::FileQuestion {
    void (Menus::*chosen)(const QStringList&);
    QFileDialog::FileMode mode;
    QString nameFilter;
};

Menus::Menus(QMainWindow& window) : window_(&window) {
    addFileMenu();
    QMenu* edit = window.menuBar()->addMenu(tr("&Edit"));
    undo_ =
        named(edit->addAction(tr("&Undo Correction or Review"), QKeySequence::Undo, this, &Menus::undoChosen), "undo");
    edit->addSeparator();
    named(edit->addAction(tr("&Settings…"), tr("Ctrl+,"), this, &Menus::settingsChosen), "settings");
    addClassMenu();
    QMenu* help = window.menuBar()->addMenu(tr("&Help"));
    named(help->addAction(tr("&Manual"), QKeySequence::HelpContents, this, &Menus::manualChosen), "showManual");
    help->addAction(tr("&About Perigist"), this, [this] { showAbout(window_); });
    QToolBar* tools = window.addToolBar(tr("Tools"));
    tools->setMovable(false);
    tools->setIconSize({16, 16});
    tools->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    tools->addActions(actions({"importFolder", "trainFolder"}));
}

void Menus::addFileMenu() {
    QMenu* menu = window_->menuBar()->addMenu(tr("&File"));
    QAction* import = add(menu, "importFolder", tr("&Import a Folder…"), tr("Ctrl+I"),
                          {&Menus::importChosen, QFileDialog::Directory});
    import->setStatusTip(tr("Read the documents, mail and exports in a folder and its subfolders."));
    import->setIcon(window_->style()->standardIcon(QStyle::SP_DirOpenIcon));
    add(menu, "importFiles", tr("Import &Files…"), tr("Ctrl+Shift+I"),
        {&Menus::importChosen, QFileDialog::ExistingFiles});
    add(menu, "rescanAll", tr("Res&can All Sources"), QKeySequence::Refresh, &Menus::rescanChosen);
    add(menu, "removeMatches", tr("Remove the Matching &Documents…"), {}, &Menus::removalChosen);
    menu->addSeparator();
    add(menu, "newArchive", tr("&New Archive…"), QKeySequence::New,
        {&Menus::archiveChosen, QFileDialog::AnyFile, archiveFiles()});
    add(menu, "openArchive", tr("&Open Archive…"), QKeySequence::Open,
        {&Menus::archiveChosen, QFileDialog::ExistingFile, archiveFiles()});
    QMenu* recent = named(menu->addMenu(tr("Open &Recent")), "recent");
    idleActions_ << recent->menuAction();
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : recentArchives()) {
            recent->addAction(QString(path).replace('&', "&&"), this, [this, path] { Q_EMIT archiveChosen({path}); });
        }
        if (recent->isEmpty()) {
            recent->addAction(tr("None yet"))->setEnabled(false);
        }
    });
    add(menu, "openOwn", tr("Open &My Archive"), {}, &Menus::ownArchiveChosen);
    QAction* sample = add(menu, "openSample", tr("Open the &Sample"), {}, &Menus::sampleChosen);
    sample->setStatusTip(tr("Look around two years of an invented firm."));
    sample->setIcon(window_->style()->standardIcon(QStyle::SP_FileDialogContentsView));
    menu->addSeparator();
    add(menu, "backUp", tr("&Back Up the Archive…"), {}, {&Menus::backupChosen, QFileDialog::AnyFile, archiveFiles()});
    add(menu, "checkArchive", tr("C&heck and Repair the Archive"), {}, &Menus::checkChosen);
    menu->addSeparator();
    menu->addAction(tr("&Quit"), QKeySequence::Quit, window_, &QWidget::close);
}

void Menus::addClassMenu() {
    QMenu* menu = window_->menuBar()->addMenu(tr("Cla&sses"));
    QAction* train = add(menu, "trainFolder", tr("&Train from Folders…"), tr("Ctrl+T"),
                         {&Menus::trainingChosen, QFileDialog::Directory});
    train->setStatusTip(tr("Teach your classes from a folder with one subfolder of examples for each."));
    train->setIcon(window_->style()->standardIcon(QStyle::SP_FileDialogDetailedView));
    add(menu, "trainRecords", tr("Train from Labelled &Records…"), {},
        {&Menus::trainingChosen, QFileDialog::ExistingFiles, tr("Records (*.csv *.tsv *.jsonl *.ndjson)")});
    menu->addSeparator();
    add(menu, "loadClasses", tr("&Load Classes…"), {},
        {&Menus::classLoadChosen, QFileDialog::ExistingFile, archiveFiles()});
    add(menu, "exportClasses", tr("&Export Classes…"), {},
        {&Menus::classExportChosen, QFileDialog::AnyFile, archiveFiles()});
}

QList<QAction*> Menus::actions(std::initializer_list<const char*> names) const {
    QList<QAction*> found;
    for (const char* name : names) {
        found << window_->findChild<QAction*>(name);
    }
    return found;
}

void Menus::setBusy(bool busy) {
    for (QAction* action : std::as_const(idleActions_)) {
        action->setEnabled(!busy);
    }
}

void Menus::setCanUndo(bool canUndo) {
    undo_->setEnabled(canUndo);
}

QAction* Menus::add(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys) {
    return idleActions_.emplace_back(named(menu->addAction(text, keys), name));
}

QAction* Menus::add(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                    void (Menus::*chosen)()) {
    QAction* action = add(menu, name, text, keys);
    connect(action, &QAction::triggered, this, chosen);
    return action;
}

QAction* Menus::add(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                    const FileQuestion& question) {
    QAction* action = add(menu, name, text, keys);
    connect(action, &QAction::triggered, this, [this, action, question] {
        auto* dialog = new QFileDialog(window_, action->iconText().remove(u'…'), {}, question.nameFilter);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setFileMode(question.mode);
        if (question.mode == QFileDialog::AnyFile) { // An archive that exists is never overwritten.
            dialog->setAcceptMode(QFileDialog::AcceptSave);
            dialog->setOption(QFileDialog::DontConfirmOverwrite);
            dialog->setDefaultSuffix("sqlite");
        }
        connect(dialog, &QFileDialog::filesSelected, this, question.chosen);
        dialog->open();
    });
    return action;
}

} // namespace perigist::desktop
