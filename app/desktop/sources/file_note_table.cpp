#include "sources/file_note_table.h"

#include "widgets/basics.h"
#include "wording.h"

namespace perigist::desktop {

void FileNoteTable::setNotes(std::vector<FileNote> notes, const std::string& root) {
    beginResetModel();
    notes_ = std::move(notes);
    prefix_ = root + '/';
    endResetModel();
}

int FileNoteTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(notes_.size());
}

int FileNoteTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant FileNoteTable::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole) {
        return {};
    }
    const FileNote& note = notes_.at(index.row());
    QString reason = note.kind == FileNote::Kind::Offline ? tr("is not there now; its documents stay")
                                                          : tr("fits a pattern to skip");
    if (note.problem) {
        reason = describe(*note.problem);
    }
    if (role == Qt::ToolTipRole) {
        return plainToolTip(toQString(note.id) + '\n' + reason);
    }
    if (index.column() == StatusColumn) {
        return QStringList{tr("Refused"), tr("Note"), tr("Offline"), tr("Skipped")}.value(static_cast<int>(note.kind));
    }
    return index.column() == ReasonColumn
               ? reason
               : toQString(note.id.substr(note.id.starts_with(prefix_) ? prefix_.size() : 0));
}

QVariant FileNoteTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
        return {};
    }
    return QStringList{tr("Status"), tr("File"), tr("Reason")}.value(section);
}

} // namespace perigist::desktop
