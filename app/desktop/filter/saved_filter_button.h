#pragma once

#include "filter/filter_model.h"
#include "jobs/teacher.h"

#include <QPushButton>

namespace perigist::desktop {

/// Saves the filter under a name, and brings saved ones back.
class SavedFilterButton : public QPushButton {
    Q_OBJECT

public:
    SavedFilterButton(FilterModel& model, Teacher& teacher);

    void setFilters(const SavedFilters& filters) { filters_ = filters; }

private:
    void fillMenu();
    void askForName();

    FilterModel* model_;
    Teacher* teacher_;
    SavedFilters filters_;
};

} // namespace perigist::desktop
