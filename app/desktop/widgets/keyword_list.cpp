#include "widgets/keyword_list.h"

#include "widgets/basics.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace perigist::desktop {
namespace {

constexpr int sidePadding = 8;

class KeywordPainter final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {option.fontMetrics.horizontalAdvance(index.data().toString()) + (2 * sidePadding),
                option.fontMetrics.height() + 4};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool active = option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus);
        const double radius = option.rect.height() / 2.0;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(withAlpha(option.palette.color(QPalette::Highlight), active ? 100 : 40));
        painter->drawRoundedRect(option.rect, radius, radius);
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(option.rect, Qt::AlignCenter, index.data().toString());
        painter->restore();
    }
};

} // namespace

KeywordList::KeywordList() {
    setModel(&model_);
    setItemDelegate(new KeywordPainter(this));
    setFlow(QListView::LeftToRight);
    setWrapping(true);
    setResizeMode(QListView::Adjust);
    setSpacing(3);
    setMouseTracking(true);
    setSelectionMode(QAbstractItemView::NoSelection);
    setEditTriggers(QAbstractItemView::NoEditTriggers);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListView::clicked, this,
            [this](const QModelIndex& index) { Q_EMIT chosen(index.data().toString()); });
}

void KeywordList::setKeywords(const QStringList& keywords) {
    model_.setStringList(keywords);
    fitHeight();
}

void KeywordList::keyPressEvent(QKeyEvent* event) {
    if (currentIndex().isValid() && isChoosingKey(*event)) {
        Q_EMIT chosen(currentIndex().data().toString());
    } else {
        QListView::keyPressEvent(event);
    }
}

void KeywordList::resizeEvent(QResizeEvent* event) {
    QListView::resizeEvent(event);
    fitHeight();
}

void KeywordList::fitHeight() {
    doItemsLayout();
    const int bottom = rectForIndex(model_.index(model_.rowCount() - 1)).bottom();
    // Room for three rows at least, so that the panels around it do not jump from one period to the next.
    const int usual = 3 * (fontMetrics().height() + 4 + spacing());
    setFixedHeight(std::max(bottom, usual) + spacing() + 1 + (2 * frameWidth()));
}

} // namespace perigist::desktop
