#pragma once

#include "class_colors.h"
#include "workflows/timeline.h"

#include <QFontMetricsF>
#include <QPalette>

class QPainter;

namespace perigist {

/// Documents over time, stacked by class, laid out in a frame. The timeline must have bins, and outlive it.
class TimelineChart {
public:
    /// With `asShare`, a bin's height is its share of all documents of that time.
    TimelineChart(const Timeline& timeline, const ClassColors& colors, const QRectF& frame, const QFont& font,
                  const QPalette& palette, bool asShare = false);

    /// What lies outside a chosen period is veiled.
    void paint(QPainter& painter, const std::optional<Period>& chosen) const;

    /// Where a day starts.
    [[nodiscard]] double positionOf(Day day) const;
    [[nodiscard]] const Timeline::Bin& binAt(double position) const;

private:
    void paintScale(QPainter& painter) const;
    void paintDates(QPainter& painter) const;
    void paintBins(QPainter& painter) const;
    void paintPeriod(QPainter& painter, Period period) const;

    const Timeline* timeline_;
    const ClassColors* colors_;
    QFontMetricsF font_;
    QPalette palette_;
    bool asShare_;
    QRectF area_;
    double top_ = 1; ///< The value at the top of the scale.
};

} // namespace perigist
