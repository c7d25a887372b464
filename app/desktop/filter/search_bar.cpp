#include "filter/search_bar.h"

#include "digest_wording.h"
#include "widgets/basics.h"
#include "wording.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>

namespace perigist::desktop {

SearchBar::SearchBar(FilterModel& model)
    : model_(&model), search_(named(new QLineEdit, "search")), chips_(new QHBoxLayout) {
    search_->setPlaceholderText(tr("Search: words, \"a phrase\", prefix*, OR, NOT"));
    search_->setAccessibleName(tr("Search"));
    search_->setClearButtonEnabled(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(search_, 1);
    row->addLayout(chips_);

    pause_.setSingleShot(true);
    pause_.setInterval(std::chrono::milliseconds(300)); // Longer than the gap between two keys.
    const auto search = [this] {
        pause_.stop();
        model_->setQuery(search_->text());
    };
    connect(search_, &QLineEdit::textEdited, &pause_, qOverload<>(&QTimer::start));
    connect(search_, &QLineEdit::returnPressed, this, search);
    connect(&pause_, &QTimer::timeout, this, search);
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, search_, [this] {
        search_->setFocus();
        search_->selectAll();
    });
    connect(&model, &FilterModel::changed, this, &SearchBar::showFilter);
}

void SearchBar::showFilter() {
    const Filter& filter = model_->filter();
    // What the user is still typing stays, unless the query itself was changed from elsewhere.
    if (std::exchange(shownQuery_, filter.query) != filter.query &&
        search_->text().trimmed() != toQString(filter.query)) {
        search_->setText(toQString(filter.query));
    }
    while (const std::unique_ptr<QLayoutItem> item{chips_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater(); // It may be the one that was clicked.
    }
    for (const auto& [text, without] : partsOf(filter)) {
        addChip(text, without);
    }
}

void SearchBar::addChip(const QString& text, const Filter& without) {
    constexpr int widestText = 220;
    const QString shown = fontMetrics().elidedText(text, Qt::ElideMiddle, widestText).replace('&', "&&");
    auto* chip = named(new QPushButton(shown + "  ×"), "filterChip");
    chip->setAccessibleName(tr("Remove the filter %1").arg(text));
    chip->setToolTip(plainToolTip(chip->accessibleName()));
    connect(chip, &QPushButton::clicked, this, [this, without] { model_->set(without); });
    chips_->addWidget(chip);
    chip->show();
}

} // namespace perigist::desktop
