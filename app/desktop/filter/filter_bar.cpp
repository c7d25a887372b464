#include "filter/filter_bar.h"

#include "filter/period_picker.h"
#include "filter/search_bar.h"
#include "widgets/basics.h"

#include <QHBoxLayout>
#include <QStyle>
#include <QToolButton>

namespace perigist::desktop {

FilterBar::FilterBar(FilterModel& model)
    : period_(new PeriodPicker(model)), upper_(new QHBoxLayout), lower_(new QHBoxLayout) {
    QToolButton* back = arrowButton("filterBack", Qt::NoArrow, tr("Back to the filter before"), QKeySequence::Back);
    QToolButton* forward =
        arrowButton("filterForward", Qt::NoArrow, tr("Forward to the next filter"), QKeySequence::Forward);
    back->setIcon(style()->standardIcon(QStyle::SP_ArrowBack));
    forward->setIcon(style()->standardIcon(QStyle::SP_ArrowForward));
    const auto showHistory = [&model, back, forward] {
        back->setEnabled(model.canGoBack());
        forward->setEnabled(model.canGoForward());
    };
    showHistory();
    connect(&model, &FilterModel::changed, this, showHistory);
    connect(back, &QToolButton::clicked, &model, &FilterModel::goBack);
    connect(forward, &QToolButton::clicked, &model, &FilterModel::goForward);

    upper_->addWidget(period_);
    upper_->addStretch(1);
    lower_->addWidget(back);
    lower_->addWidget(forward);
    lower_->addWidget(new SearchBar(model), 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addLayout(upper_);
    column->addLayout(lower_);
}

void FilterBar::addBesidePeriod(QWidget* control) {
    upper_->insertSpacing(upper_->count() - 1, 12);
    upper_->insertWidget(upper_->count() - 1, control);
}

void FilterBar::addBesideSearch(QWidget* control) {
    lower_->addWidget(control);
}

} // namespace perigist::desktop
