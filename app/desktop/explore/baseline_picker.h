#pragma once

#include "workflows/comparison.h"

#include <QWidget>

class QComboBox;

namespace perigist::desktop {

class DateField;

/// What to compare the period with, if anything.
class BaselinePicker : public QWidget {
    Q_OBJECT

public:
    BaselinePicker();

    /// Nothing while no period is chosen.
    [[nodiscard]] std::optional<Baseline> baseline() const;
    void setPeriod(const std::optional<Period>& period);

Q_SIGNALS:
    void changed();

private:
    void showDates();

    QComboBox* kind_;
    DateField* from_;
    DateField* to_;
    std::optional<Period> period_;
};

} // namespace perigist::desktop
