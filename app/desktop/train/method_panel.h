#pragma once

#include "jobs/class_jobs.h"

#include <QWidget>

class QCheckBox;
class QPushButton;
class QStackedWidget;
class QTreeWidget;

namespace perigist::desktop {

class BarGraph;
class CurveChart;
class MethodPicker;

/// Compares methods on the archive's examples, in a table and a chart, and adopts one.
class MethodPanel : public QWidget {
    Q_OBJECT

public:
    MethodPanel(const OpenArchive& archive, JobRunner& runner);

    /// Results for other examples than these are dropped.
    void setState(const std::string& method, const ClassSizes& sizes);

private:
    [[nodiscard]] BenchRequest request() const;
    /// Those that were compared, or else those that would be. The winner is chosen.
    void listMethods();
    void drawChart();
    void markChoice();

    std::string inUse_;
    std::pair<std::int64_t, std::size_t> comparedOn_;
    std::optional<BenchReport> report_;
    QCheckBox* advanced_;
    MethodPicker* picker_;
    QTreeWidget* table_;
    BarGraph* bars_;
    CurveChart* curves_;
    QStackedWidget* charts_;
    QPushButton* compare_;
    QPushButton* adopt_;
};

} // namespace perigist::desktop
