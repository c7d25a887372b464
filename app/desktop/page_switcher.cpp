#include "page_switcher.h"

#include "widgets/basics.h"

#include <QHBoxLayout>
#include <QListWidget>
#include <QShortcut>
#include <QStackedWidget>

namespace perigist::desktop {

PageSwitcher::PageSwitcher() : names_(named(new QListWidget, "pageNames")), stack_(new QStackedWidget) {
    names_->setAccessibleName(tr("Pages"));
    names_->setFrameShape(QFrame::NoFrame);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    row->addWidget(names_);
    row->addWidget(stack_, 1);
    connect(names_, &QListWidget::currentRowChanged, stack_, &QStackedWidget::setCurrentIndex);
}

void PageSwitcher::addPage(const QString& name, QWidget* page) {
    (new QListWidgetItem(name, names_))->setSizeHint({0, 2 * fontMetrics().height()});
    names_->setFixedWidth(std::max(names_->minimumWidth(), fontMetrics().horizontalAdvance(name) + 40));
    const int row = stack_->addWidget(page);
    connect(new QShortcut(QString("Ctrl+%1").arg(row + 1), this), &QShortcut::activated, this,
            [this, page] { showPage(page); });
    names_->setCurrentRow(0);
}

void PageSwitcher::showPage(QWidget* page) {
    names_->setCurrentRow(stack_->indexOf(page));
}

} // namespace perigist::desktop
