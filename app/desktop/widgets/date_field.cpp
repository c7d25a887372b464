#include "widgets/date_field.h"

#include "wording.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace perigist::desktop {

DateField::DateField() {
    constexpr int earliestYear = 100; // The least that QDateEdit takes; its default is 1752.
    setTimeSpec(Qt::UTC);             // In some zones, some days have no midnight.
    setMinimumDate(QDate(earliestYear, 1, 1));
    setDisplayFormat("yyyy-MM-dd");
    setCalendarPopup(true);
    setMinimumWidth(sizeHint().width() + 12);
    setKeyboardTracking(false); // A year that is half typed is no period.
}

Date DateField::day() const {
    return {toDay(date()), toDay(date())};
}

void DateField::showDay(Day day) {
    const QSignalBlocker quiet(this);
    setDate(toQDate(day));
}

void DateField::focusInEvent(QFocusEvent* event) {
    QDateEdit::focusInEvent(event);
    if (event->reason() == Qt::ShortcutFocusReason) { // It would resume at the part that was typed last.
        setSelectedSection(YearSection);
    }
}

/// QDateEdit moves on when a part is complete, and again for a typed dash, so "2025-03-31" would skip the month.
void DateField::keyPressEvent(QKeyEvent* event) {
    if (event->text().size() == 1 && event->text()[0].isDigit() && lineEdit()->selectedText() == lineEdit()->text()) {
        setSelectedSection(YearSection); // It cannot type over all the parts at once.
    }
    if (event->text().size() != 1 || !event->text()[0].isPunct()) {
        QDateEdit::keyPressEvent(event);
    } else if (!lineEdit()->hasSelectedText()) {
        QKeyEvent dash(event->type(), Qt::Key_Minus, {}, "-");
        QDateEdit::keyPressEvent(&dash);
    }
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        setSelectedSection(YearSection);
    }
}

} // namespace perigist::desktop
