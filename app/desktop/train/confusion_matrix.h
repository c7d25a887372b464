#pragma once

#include "classify/evaluation.h"

#include <QAbstractTableModel>

#include <map>

namespace perigist::desktop {

/// A row for each true class and a column for each answer. Columns go by the rows' numbers, so that many fit.
class ConfusionMatrix : public QAbstractTableModel {
    Q_OBJECT

public:
    void setConfusions(const std::vector<Confusion>& confusions);
    /// Null for an empty cell.
    [[nodiscard]] const Confusion* confusionAt(const QModelIndex& index) const;
    /// A parent that is only ever an answer has none.
    [[nodiscard]] bool hasExamples(int row) const { return rowTotals_.at(row) > 0; }
    /// The fullest cell where one class is taken for another; invalid if there is none.
    [[nodiscard]] QModelIndex worst() const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<std::string> names_; ///< Of the columns; the last is Unclassified, and has no row.
    std::map<std::pair<int, int>, Confusion> cells_;
    std::vector<std::size_t> rowTotals_;
};

/// "a taken for b"
[[nodiscard]] QString confusionText(const Confusion& confusion);

} // namespace perigist::desktop
