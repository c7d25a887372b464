#pragma once

#include "dates/date.h"

#include <QDateEdit>

namespace perigist::desktop {

/// A day that is typed as YYYY-MM-DD with any separator, or picked in a calendar.
class DateField final : public QDateEdit {
public:
    DateField();

    [[nodiscard]] Date day() const;
    /// Without a signal.
    void showDay(Day day);

protected:
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace perigist::desktop
