#include "shell/remembered.h"

#include <QFileInfo>
#include <QMainWindow>
#include <QScreen>
#include <QSettings>
#include <QSplitter>

namespace perigist::desktop {
namespace {

/// Another version may have other splitters.
QString splitterKey(qsizetype index, qsizetype count) {
    return QString("splitters%1/%2").arg(count).arg(index);
}

} // namespace

void restoreLayout(QMainWindow& window) {
    const QSettings settings;
    if (!window.restoreGeometry(settings.value("geometry").toByteArray())) {
        window.resize(QSize(1280, 800).boundedTo(window.screen()->availableSize() * 0.96));
    }
    const QList<QSplitter*> splitters = window.findChildren<QSplitter*>();
    for (qsizetype index = 0; index < splitters.size(); ++index) {
        splitters[index]->setProperty("key", splitterKey(index, splitters.size())); // Their order changes with use.
        splitters[index]->restoreState(settings.value(splitterKey(index, splitters.size())).toByteArray());
    }
}

void saveLayout(const QMainWindow& window) {
    QSettings settings;
    settings.setValue("geometry", window.saveGeometry());
    for (const QSplitter* splitter : window.findChildren<QSplitter*>()) {
        if (const QString key = splitter->property("key").toString(); !key.isEmpty()) {
            settings.setValue(key, splitter->saveState());
        }
    }
}

QStringList recentArchives() {
    return QSettings().value("recent").toStringList();
}

void noteRecentArchive(const QString& path) {
    constexpr qsizetype most = 8;
    QStringList paths = recentArchives();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    QSettings().setValue("recent", paths.mid(0, most));
}

} // namespace perigist::desktop
