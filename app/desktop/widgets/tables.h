#pragma once

class QAbstractItemModel;
class QTableView;

namespace perigist::desktop {

/// A table of one-line rows, of which one is chosen at a time. It stays quick with a million.
[[nodiscard]] QTableView* rowTable(QAbstractItemModel* model);

} // namespace perigist::desktop
