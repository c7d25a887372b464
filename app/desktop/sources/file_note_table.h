#pragma once

#include "archive/source_store.h"

#include <QAbstractTableModel>

namespace perigist::desktop {

/// The files of a source that were refused, warned about, skipped or are offline, each with its reason.
class FileNoteTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { StatusColumn, FileColumn, ReasonColumn, ColumnCount };

    /// Paths are shown from below `root`.
    void setNotes(std::vector<FileNote> notes, const std::string& root);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<FileNote> notes_;
    std::string prefix_;
};

} // namespace perigist::desktop
