#include "train/confusion_matrix.h"

#include "digest_wording.h"
#include "widgets/basics.h"
#include "wording.h"

#include <cmath>
#include <set>

namespace perigist::desktop {

QString confusionText(const Confusion& confusion) {
    const QString truth = toQString(confusion.truth);
    if (confusion.answer == confusion.truth) {
        return ConfusionMatrix::tr("%1, recognised").arg(truth);
    }
    return confusion.answer.empty() ? ConfusionMatrix::tr("%1, left Unclassified").arg(truth)
                                    : ConfusionMatrix::tr("%1, taken for %2").arg(truth, toQString(confusion.answer));
}

void ConfusionMatrix::setConfusions(const std::vector<Confusion>& confusions) {
    beginResetModel();
    std::set<std::string> names;
    for (const Confusion& cell : confusions) {
        names.insert({cell.truth, cell.answer});
    }
    names.erase("");
    names_.assign(names.begin(), names.end());
    const auto placeOf = [this](const std::string& name) {
        return static_cast<int>(name.empty() ? std::ssize(names_)
                                             : std::ranges::lower_bound(names_, name) - names_.begin());
    };
    cells_.clear();
    rowTotals_.assign(names_.size(), 0);
    for (const Confusion& cell : confusions) {
        cells_[{placeOf(cell.truth), placeOf(cell.answer)}] = cell;
        rowTotals_[placeOf(cell.truth)] += cell.verdicts.size();
    }
    if (!names_.empty()) {
        names_.emplace_back();
    }
    endResetModel();
}

const Confusion* ConfusionMatrix::confusionAt(const QModelIndex& index) const {
    const auto found = cells_.find({index.row(), index.column()});
    return found == cells_.end() ? nullptr : &found->second;
}

QModelIndex ConfusionMatrix::worst() const {
    QModelIndex worst;
    for (std::size_t most = 0; const auto& [place, cell] : cells_) {
        if (cell.isMistake() && cell.verdicts.size() > most) {
            most = cell.verdicts.size();
            worst = index(place.first, place.second);
        }
    }
    return worst;
}

int ConfusionMatrix::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rowTotals_.size());
}

int ConfusionMatrix::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(names_.size());
}

QVariant ConfusionMatrix::data(const QModelIndex& index, int role) const {
    const Confusion* cell = confusionAt(index);
    if (cell == nullptr) {
        return {};
    }
    const std::int64_t count = std::ssize(cell->verdicts);
    const QString spoken = tr("%1: %2").arg(confusionText(*cell), numberText(count));
    switch (role) {
    case Qt::DisplayRole:
        return QString::number(count);
    case Qt::AccessibleTextRole:
        return spoken;
    case Qt::ToolTipRole:
        return plainToolTip(spoken);
    case Qt::TextAlignmentRole:
        return Qt::AlignCenter;
    case Qt::BackgroundRole: {
        // A few mistakes in a hundred should show.
        const double share = static_cast<double>(count) / static_cast<double>(rowTotals_[index.row()]);
        const bool right = cell->answer == cell->truth;
        const QColor color = right ? QColor(40, 160, 90) : cell->isMistake() ? QColor(225, 80, 50) : QColor(Qt::gray);
        return withAlpha(color, static_cast<int>(right ? 120 * share : std::min(170.0, 500 * std::sqrt(share))));
    }
    default:
        return {};
    }
}

QVariant ConfusionMatrix::headerData(int section, Qt::Orientation orientation, int role) const {
    const std::string& name = names_.at(section);
    if (role == Qt::ToolTipRole) {
        return plainToolTip(classText(name));
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    const QString number = name.empty() ? "–" : QString::number(section + 1);
    return orientation == Qt::Horizontal ? number : number + "  " + toQString(name);
}

} // namespace perigist::desktop
