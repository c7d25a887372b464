#pragma once

#include "widgets/class_colors.h"
#include "workflows/timeline.h"

#include <QWidget>

namespace perigist::desktop {

/// Documents over time, stacked by class, with the chosen period in full colour. A click or a drag chooses one.
class TimelineView : public QWidget {
    Q_OBJECT

public:
    explicit TimelineView(const ClassColors& colors);

    void setTimeline(const Timeline& timeline);
    void setPeriod(const std::optional<Period>& period);

    [[nodiscard]] const Timeline& timeline() const { return timeline_; }
    /// Where a day starts.
    [[nodiscard]] double positionOf(Day day) const;

Q_SIGNALS:
    void periodChosen(const perigist::Period& period);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF plotArea() const;
    [[nodiscard]] const Timeline::Bin& binAt(double position) const;
    [[nodiscard]] QString toolTipOf(const Timeline::Bin& bin) const;
    void paintScale(QPainter& painter) const;
    void paintDates(QPainter& painter) const;
    void paintBins(QPainter& painter) const;
    void paintPeriod(QPainter& painter, Period period) const;

    const ClassColors* colors_;
    Timeline timeline_;
    double top_ = 1; ///< The count at the top of the scale.
    std::optional<Period> period_;
    Period pressed_;
};

} // namespace perigist::desktop
