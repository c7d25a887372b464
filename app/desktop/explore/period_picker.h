#pragma once

#include "explore/filter_model.h"

#include <QWidget>

class QDateEdit;
class QPushButton;

namespace perigist::desktop {

/// From and To, typed or picked in a calendar.
class PeriodPicker : public QWidget {
    Q_OBJECT

public:
    explicit PeriodPicker(FilterModel& model);

    /// What the pickers show while no period is chosen.
    void setSpan(const std::optional<Period>& span);

Q_SIGNALS:
    /// The pickers show a period that cannot be, and the filter has stayed as it was. An empty message ends that.
    void rejected(const QString& message);

private:
    void showFilter();
    void apply();

    FilterModel* model_;
    std::optional<Period> span_;
    QDateEdit* from_;
    QDateEdit* to_;
    QPushButton* all_;
};

} // namespace perigist::desktop
