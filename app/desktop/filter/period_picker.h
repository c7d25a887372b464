#pragma once

#include "filter/filter_model.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace perigist::desktop {

class DateField;

/// The period: a preset, or From and To, which can be stepped.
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
    QComboBox* presets_;
    DateField* from_;
    DateField* to_;
    QToolButton* earlier_;
    QToolButton* later_;
};

} // namespace perigist::desktop
