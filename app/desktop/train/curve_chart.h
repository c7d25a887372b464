#pragma once

#include "workflows/method_bench.h"

#include <QWidget>

namespace perigist::desktop {

/// The macro F-score of each method over the values of one option. A method without that option is a dashed level.
class CurveChart : public QWidget {
    Q_OBJECT

public:
    CurveChart();

    void setReport(const BenchReport& report);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Line {
        QString name;
        std::vector<QPointF> points; ///< The place of the value, and the score.
        bool isLevel = false;
    };

    void paint(QPainter& painter) const;

    QStringList values_;
    std::vector<Line> lines_;
    int lowest_ = 0; ///< Of the axis, in percent.
    int highest_ = 1;
    int step_ = 1;
};

} // namespace perigist::desktop
