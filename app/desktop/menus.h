#pragma once

#include <QKeySequence>
#include <QObject>

class QAction;
class QMainWindow;
class QMenu;

namespace perigist::desktop {

/// The menus and the tool bar. It asks for the files that an entry needs, and says what was chosen.
class Menus : public QObject {
    Q_OBJECT

public:
    explicit Menus(QMainWindow& window);

    /// By their object names.
    [[nodiscard]] QList<QAction*> actions(std::initializer_list<const char*> names) const;
    /// Most entries wait for a job to end.
    void setBusy(bool busy);
    void setCanUndo(bool canUndo);

Q_SIGNALS:
    void importChosen(const QStringList& paths);
    void trainingChosen(const QStringList& paths);
    void classLoadChosen(const QStringList& paths);
    void classExportChosen(const QStringList& paths);
    void archiveChosen(const QStringList& paths);
    void backupChosen(const QStringList& paths);
    void checkChosen();
    void rescanChosen();
    void removalChosen();
    void ownArchiveChosen();
    void sampleChosen();
    void undoChosen();
    void settingsChosen();
    void manualChosen();

private:
    struct FileQuestion;

    QAction* add(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys);
    QAction* add(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys, void (Menus::*chosen)());
    QAction* add(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                 const FileQuestion& question);
    void addFileMenu();
    void addClassMenu();

    QMainWindow* window_;
    QList<QAction*> idleActions_;
    QAction* undo_ = nullptr;
};

} // namespace perigist::desktop
