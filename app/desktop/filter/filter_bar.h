#pragma once

#include "filter/filter_model.h"

#include <QWidget>

class QHBoxLayout;

namespace perigist::desktop {

class PeriodPicker;

/// Two rows that show and change a filter: back, forward and the period; and the search with the other parts.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    explicit FilterBar(FilterModel& model);

    [[nodiscard]] PeriodPicker& period() const { return *period_; }
    /// A page's own controls go at the end of either row.
    void addBesidePeriod(QWidget* control);
    void addBesideSearch(QWidget* control);

private:
    PeriodPicker* period_;
    QHBoxLayout* upper_;
    QHBoxLayout* lower_;
};

} // namespace perigist::desktop
