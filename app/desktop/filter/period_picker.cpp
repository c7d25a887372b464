#include "filter/period_picker.h"

#include "dates/presets.h"
#include "widgets/basics.h"
#include "widgets/date_field.h"
#include "wording.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace perigist::desktop {
namespace {

/// In the list of presets, which these two lead.
constexpr int allDatesRow = 0;
constexpr int chosenRow = 1;
constexpr int firstPresetRow = 2;

Period presetAt(int row) {
    return periodOf(static_cast<Preset>(row - firstPresetRow), toDay(QDate::currentDate()));
}

} // namespace

PeriodPicker::PeriodPicker(FilterModel& model)
    : model_(&model), presets_(named(new QComboBox, "presets")), from_(named(new DateField, "from")),
      to_(named(new DateField, "to")),
      earlier_(arrowButton("earlier", Qt::LeftArrow, tr("The period before"), QKeySequence("Ctrl+PgUp"))),
      later_(arrowButton("later", Qt::RightArrow, tr("The period after"), QKeySequence("Ctrl+PgDown"))) {
    presets_->setAccessibleName(tr("Period"));
    presets_->addItems({tr("All dates"), tr("Chosen dates"), tr("Last 7 days"), tr("Last 30 days"), tr("Last week"),
                        tr("This month"), tr("Last month"), tr("This quarter"), tr("Last quarter"), tr("This year"),
                        tr("Last year")});
    presets_->setMaxVisibleItems(presets_->count());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(presets_);
    for (const auto& [title, edit] : {std::pair(tr("F&rom"), from_), std::pair(tr("T&o"), to_)}) {
        row->addWidget(labelFor(edit, title));
        row->addWidget(edit);
        connect(edit, &QDateEdit::dateChanged, this, &PeriodPicker::apply);
    }
    for (const auto& [button, steps] : {std::pair(earlier_, -1), std::pair(later_, 1)}) {
        row->addWidget(button);
        connect(button, &QToolButton::clicked, this,
                [this, by = steps] { model_->setPeriod(model_->filter().period.value().stepped(by)); });
    }
    connect(presets_, &QComboBox::activated, this, [this](int chosen) {
        if (chosen == chosenRow) {
            apply();
            from_->setFocus(Qt::ShortcutFocusReason);
        } else {
            model_->setPeriod(chosen == allDatesRow ? std::nullopt : std::optional(presetAt(chosen)));
            showFilter();
        }
    });
    connect(&model, &FilterModel::changed, this, &PeriodPicker::showFilter);
    showFilter();
}

void PeriodPicker::setSpan(const std::optional<Period>& span) {
    if (span != span_) {
        span_ = span;
        showFilter();
    }
}

void PeriodPicker::showFilter() {
    const std::optional<Period>& period = model_->filter().period;
    const Day today = toDay(QDate::currentDate());
    const Period shown = period.value_or(span_.value_or(Period{today, today}));
    from_->showDay(shown.from);
    to_->showDay(shown.to);
    from_->setEnabled(span_.has_value());
    to_->setEnabled(span_.has_value());
    earlier_->setEnabled(period.has_value());
    later_->setEnabled(period.has_value());
    if (const int row = presets_->currentIndex(); row < firstPresetRow || presetAt(row) != period) {
        presets_->setCurrentIndex(period ? chosenRow : allDatesRow);
    }
    Q_EMIT rejected({});
}

void PeriodPicker::apply() {
    try {
        const Period period = Period::between(from_->day(), to_->day());
        Q_EMIT rejected({});
        model_->setPeriod(period);
    } catch (const Error& error) {
        Q_EMIT rejected(describe(error));
    }
}

} // namespace perigist::desktop
