#include "explore/baseline_picker.h"

#include "widgets/basics.h"
#include "widgets/date_field.h"

#include <QComboBox>
#include <QHBoxLayout>

#include <algorithm>

namespace perigist::desktop {

BaselinePicker::BaselinePicker()
    : kind_(named(new QComboBox, "compare")), from_(named(new DateField, "baselineFrom")),
      to_(named(new DateField, "baselineTo")) {
    kind_->setAccessibleName(tr("Compare"));
    kind_->addItems(
        {tr("No comparison"), tr("Against the period before"), tr("Against a year before"), tr("Against other dates")});
    from_->setAccessibleName(tr("Compare from"));
    to_->setAccessibleName(tr("Compare to"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(kind_);
    row->addWidget(from_);
    row->addWidget(to_);
    connect(kind_, &QComboBox::currentIndexChanged, this, [this] {
        showDates();
        Q_EMIT changed();
    });
    for (const DateField* field : {from_, to_}) {
        connect(field, &QDateEdit::dateChanged, this, &BaselinePicker::changed);
    }
    setPeriod({});
}

std::optional<Baseline> BaselinePicker::baseline() const {
    if (!period_ || kind_->currentIndex() == 0) {
        return std::nullopt;
    }
    const Day from = from_->day().first;
    const Day to = to_->day().first;
    return Baseline{static_cast<Baseline::Kind>(kind_->currentIndex() - 1), {std::min(from, to), std::max(from, to)}};
}

void BaselinePicker::setPeriod(const std::optional<Period>& period) {
    period_ = period;
    kind_->setEnabled(period.has_value());
    kind_->setToolTip(period ? QString() : tr("Choose a period first."));
    showDates();
}

/// Other dates start from what was compared last.
void BaselinePicker::showDates() {
    const std::optional<Baseline> chosen = baseline();
    const bool typed = chosen && chosen->kind == Baseline::Kind::Other;
    if (period_ && !typed) {
        const Period shown = chosen.value_or(Baseline()).of(*period_);
        from_->showDay(shown.from);
        to_->showDay(shown.to);
    }
    from_->setVisible(typed);
    to_->setVisible(typed);
}

} // namespace perigist::desktop
