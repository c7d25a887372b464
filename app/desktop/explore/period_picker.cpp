#include "explore/period_picker.h"

#include "widgets/basics.h"
#include "wording.h"

#include <QDateEdit>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace perigist::desktop {

namespace {

/// QDateEdit moves on when a part is complete, and again for a typed dash, so "2025-03-31" would skip the month.
class DateField final : public QDateEdit {
protected:
    void focusInEvent(QFocusEvent* event) override {
        QDateEdit::focusInEvent(event);
        if (event->reason() == Qt::ShortcutFocusReason) { // It would resume at the part that was typed last.
            setSelectedSection(YearSection);
        }
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->text().size() != 1 || !event->text()[0].isPunct()) {
            QDateEdit::keyPressEvent(event);
        } else if (!lineEdit()->hasSelectedText()) { // Any separator will do.
            QKeyEvent dash(event->type(), Qt::Key_Minus, {}, "-");
            QDateEdit::keyPressEvent(&dash);
        }
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            setSelectedSection(YearSection);
        }
    }
};

} // namespace

PeriodPicker::PeriodPicker(FilterModel& model)
    : model_(&model), from_(named(new DateField, "from")), to_(named(new DateField, "to")),
      all_(named(new QPushButton(tr("A&ll Dates")), "allDates")) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    for (const auto& [title, edit] : {std::pair(tr("F&rom"), from_), std::pair(tr("T&o"), to_)}) {
        constexpr int earliestYear = 100; // The least that QDateEdit takes; its default is 1752.
        edit->setTimeSpec(Qt::UTC);       // In some zones, some days have no midnight.
        edit->setMinimumDate(QDate(earliestYear, 1, 1));
        edit->setDisplayFormat("yyyy-MM-dd");
        edit->setCalendarPopup(true);
        edit->setMinimumWidth(edit->sizeHint().width() + 12);
        edit->setKeyboardTracking(false); // A year that is half typed is no period.
        auto* label = new QLabel(title);
        label->setBuddy(edit);
        row->addWidget(label);
        row->addWidget(edit);
        connect(edit, &QDateEdit::dateChanged, this, &PeriodPicker::apply);
    }
    row->addWidget(all_);
    connect(all_, &QPushButton::clicked, this, [this] {
        model_->setPeriod(std::nullopt);
        showFilter();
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
    const Filter& filter = model_->filter();
    const Day today = toDay(QDate::currentDate());
    const Period shown = filter.period.value_or(span_.value_or(Period{today, today}));
    const QSignalBlocker quietFrom(from_);
    const QSignalBlocker quietTo(to_);
    from_->setDate(toQDate(shown.from));
    to_->setDate(toQDate(shown.to));
    from_->setEnabled(span_.has_value());
    to_->setEnabled(span_.has_value());
    all_->setEnabled(filter.period || filter.undated);
    Q_EMIT rejected({});
}

void PeriodPicker::apply() {
    const Day from = toDay(from_->date());
    const Day to = toDay(to_->date());
    try {
        const Period period = Period::between(Date{from, from}, Date{to, to});
        Q_EMIT rejected({});
        model_->setPeriod(period);
    } catch (const Error& error) {
        all_->setEnabled(true);
        Q_EMIT rejected(describe(error));
    }
}

} // namespace perigist::desktop
