#pragma once

#include "jobs/class_jobs.h"

#include <QWidget>

class QPushButton;
class QTreeWidget;

namespace perigist::desktop {

class BarGraph;

/// Compares the methods on the archive's examples, in a table and a chart, and adopts one.
class MethodPanel : public QWidget {
    Q_OBJECT

public:
    MethodPanel(const OpenArchive& archive, JobRunner& runner);

    /// Results for other examples than these are dropped.
    void setState(const std::string& method, const ClassSizes& sizes);

private:
    void showResults();

    std::string inUse_;
    std::pair<std::int64_t, std::size_t> comparedOn_;
    std::vector<MethodResult> results_;
    QTreeWidget* table_;
    BarGraph* chart_;
    QPushButton* adopt_;
};

} // namespace perigist::desktop
