#include "widgets/bar_graph.h"

#include "widgets/basics.h"
#include "widgets/chart_saving.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <algorithm>

namespace perigist::desktop {
namespace {

constexpr int padding = 6;

int rowHeightFor(const QFontMetrics& font) {
    return font.height() + 3;
}

/// Paints a name, a bar, a count and a share, in columns that line up whatever the depth.
class BarPainter final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    int nameWidth = 0; ///< With the indent.
    int countWidth = 0;
    int shareWidth = 0;
    int changeWidth = 0;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {1, rowHeightFor(option.fontMetrics)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        const QRect row = option.rect;
        if (option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus)) {
            painter->fillRect(row, withAlpha(option.palette.color(QPalette::Highlight), 45));
        }
        const int barLeft = std::min(nameWidth + (2 * padding), (row.right() - changeWidth) * 9 / 20);
        const int changeLeft = row.right() - changeWidth;
        const int shareLeft = changeLeft - shareWidth - padding;
        const int countLeft = shareLeft - countWidth - padding;
        const auto write = [&](int left, int right, Qt::Alignment side, const QString& text) {
            painter->drawText(QRect(left, row.top(), right - left, row.height()),
                              static_cast<int>(side | Qt::AlignVCenter),
                              option.fontMetrics.elidedText(text, Qt::ElideMiddle, right - left + 1));
        };
        painter->setPen(option.palette.color(QPalette::Text));
        write(row.left() + padding, barLeft - 2, Qt::AlignLeft, index.data().toString());
        write(countLeft - padding, shareLeft - padding, Qt::AlignRight, index.data(BarGraph::CountRole).toString());
        painter->setPen(countWidth > 0 ? quietText(option.palette) : option.palette.color(QPalette::Text));
        write(shareLeft - padding, changeLeft - padding, Qt::AlignRight, index.data(BarGraph::ShareRole).toString());
        write(changeLeft - padding, row.right() - padding, Qt::AlignRight, index.data(BarGraph::ChangeRole).toString());

        const double room = countLeft - padding - barLeft;
        const double length = index.data(BarGraph::LengthRole).toDouble() * room;
        const QVariant before = index.data(BarGraph::LengthBeforeRole);
        const auto color = index.data(BarGraph::ColorRole).value<QColor>();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(index.parent().isValid() ? withAlpha(color, 150) : color);
        const double height = before.isValid() ? row.height() - 12 : row.height() - 8;
        painter->drawRoundedRect(QRectF(barLeft, row.top() + (before.isValid() ? 3 : 4), std::max(length, 2.0), height),
                                 2, 2);
        painter->fillRect(QRectF(barLeft, row.top() + height + 4, before.toDouble() * room, 4),
                          withAlpha(option.palette.color(QPalette::Text), 110));
        painter->restore();
    }
};

} // namespace

BarGraph::BarGraph() {
    setModel(&model_);
    setItemDelegate(new BarPainter(this));
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setMouseTracking(true);
    setIndentation(14);
    setExpandsOnDoubleClick(false);
    setSelectionMode(QAbstractItemView::NoSelection);
    setEditTriggers(QAbstractItemView::NoEditTriggers);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    offerSaving(
        this, [this] { return QSize(viewport()->width(), std::max(paintRows(nullptr), 1)); },
        [this](QPainter& painter) { paintRows(&painter); });
    const auto keyOf = [](const QModelIndex& index) { return index.data(KeyRole).toString(); };
    connect(this, &QTreeView::clicked, this, [this, keyOf](const QModelIndex& index) { Q_EMIT chosen(keyOf(index)); });
    connect(this, &QTreeView::collapsed, this, [this, keyOf](const QModelIndex& index) { folded_ << keyOf(index); });
    connect(this, &QTreeView::expanded, this,
            [this, keyOf](const QModelIndex& index) { folded_.remove(keyOf(index)); });
}

void BarGraph::setBars(const std::vector<Bar>& bars, const QString& emptyText) {
    emptyText_ = emptyText;
    const int scrolled = verticalScrollBar()->value();
    model_.clear();
    setRootIsDecorated(std::ranges::any_of(bars, [](const Bar& bar) { return bar.depth > 0; }));
    auto& delegate = dynamic_cast<BarPainter&>(*itemDelegate());
    delegate.nameWidth = 0;
    delegate.countWidth = 0;
    delegate.shareWidth = fontMetrics().horizontalAdvance("100 %");
    delegate.changeWidth = 0;
    std::vector<QStandardItem*> ancestors{model_.invisibleRootItem()};
    for (const Bar& bar : bars) {
        auto* item = new QStandardItem(bar.name);
        const QString spoken =
            QStringList{bar.key.isEmpty() ? bar.name : bar.key, bar.count, bar.share, bar.change}.join("  ");
        item->setToolTip(plainToolTip(spoken));
        item->setAccessibleText(spoken);
        item->setData(bar.key, KeyRole);
        item->setData(bar.length, LengthRole);
        item->setData(bar.count, CountRole);
        item->setData(bar.share, ShareRole);
        item->setData(bar.color, ColorRole);
        item->setData(bar.lengthBefore ? *bar.lengthBefore : QVariant(), LengthBeforeRole);
        item->setData(bar.change, ChangeRole);
        ancestors.resize(bar.depth + 1);
        ancestors.back()->appendRow(item);
        ancestors.push_back(item);
        setExpanded(item->index(), !folded_.contains(bar.key));
        const int indent = (bar.depth + (rootIsDecorated() ? 1 : 0)) * indentation();
        delegate.nameWidth = std::max(delegate.nameWidth, indent + fontMetrics().horizontalAdvance(bar.name));
        delegate.countWidth = std::max(delegate.countWidth, fontMetrics().horizontalAdvance(bar.count));
        delegate.shareWidth = std::max(delegate.shareWidth, fontMetrics().horizontalAdvance(bar.share));
        delegate.changeWidth =
            std::max(delegate.changeWidth,
                     bar.change.isEmpty() ? 0 : fontMetrics().horizontalAdvance(bar.change) + (2 * padding));
    }
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

int BarGraph::paintRows(QPainter* painter) const {
    QStyleOptionViewItem option;
    initViewItemOption(&option);
    int top = 0;
    for (QModelIndex index = model_.index(0, 0); index.isValid();
         index = indexBelow(index), top += rowHeightFor(fontMetrics())) {
        option.rect = visualRect(index);
        option.rect.moveTop(top);
        if (painter != nullptr) {
            itemDelegate()->paint(painter, option, index);
        }
    }
    return top;
}

void BarGraph::fixRows(int rows) {
    setFixedHeight((rows * rowHeightFor(fontMetrics())) + (2 * frameWidth()));
}

void BarGraph::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (model_.rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(quietText(palette()));
        painter.drawText(viewport()->rect().adjusted(padding, 0, -padding, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         emptyText_);
    }
}

void BarGraph::keyPressEvent(QKeyEvent* event) {
    if (currentIndex().isValid() && isChoosingKey(*event)) {
        Q_EMIT chosen(currentIndex().data(KeyRole).toString());
    } else {
        QTreeView::keyPressEvent(event);
    }
}

} // namespace perigist::desktop
