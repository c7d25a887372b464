#pragma once

#include "filter/filter_model.h"

#include <QTimer>
#include <QWidget>

class QHBoxLayout;
class QLineEdit;

namespace perigist::desktop {

/// The search field, and a button for each other part of the filter that takes it away again.
class SearchBar : public QWidget {
    Q_OBJECT

public:
    explicit SearchBar(FilterModel& model);

private:
    void showFilter();
    void addChip(const QString& text, const Filter& without);

    FilterModel* model_;
    QLineEdit* search_;
    QHBoxLayout* chips_;
    QTimer pause_;
    std::string shownQuery_;
};

} // namespace perigist::desktop
