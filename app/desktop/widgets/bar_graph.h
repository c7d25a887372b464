#pragma once

#include "bars.h"

#include <QStandardItemModel>
#include <QTreeView>

namespace perigist::desktop {

/// Horizontal bars that can nest. It is an item view, so keys and screen readers work on it.
class BarGraph : public QTreeView {
    Q_OBJECT

public:
    enum Role : std::uint16_t {
        KeyRole = Qt::UserRole,
        LengthRole,
        CountRole,
        ShareRole,
        ColorRole,
        LengthBeforeRole,
        ChangeRole
    };

    BarGraph();

    /// `emptyText` is shown if there are none. Bars that the user has folded stay so.
    void setBars(const std::vector<Bar>& bars, const QString& emptyText);
    /// Makes it just high enough for so many bars.
    void fixRows(int rows);

Q_SIGNALS:
    void chosen(const QString& key);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// All that are not folded away, whether in view or not. Returns their height, which is all it does without a
    /// painter.
    int paintRows(QPainter* painter) const;

    QStandardItemModel model_;
    QString emptyText_;
    QSet<QString> folded_;
};

} // namespace perigist::desktop
