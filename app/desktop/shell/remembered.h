#pragma once

// What the window remembers from one start to the next.

#include <QStringList>

class QMainWindow;

namespace perigist::desktop {

/// Its size and place, and those of its splitters.
void restoreLayout(QMainWindow& window);
void saveLayout(const QMainWindow& window);

/// The latest first.
[[nodiscard]] QStringList recentArchives();
void noteRecentArchive(const QString& path);

} // namespace perigist::desktop
