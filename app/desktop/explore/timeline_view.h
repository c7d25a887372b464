#pragma once

#include "timeline_chart.h"

#include <QWidget>

namespace perigist::desktop {

/// Documents over time, stacked by class, with the chosen period in full colour. A click or a drag chooses one.
class TimelineView : public QWidget {
    Q_OBJECT

public:
    explicit TimelineView(const ClassColors& colors);

    void setTimeline(const Timeline& timeline);
    void setPeriod(const std::optional<Period>& period);
    void showShares(bool shares);

    [[nodiscard]] const Timeline& timeline() const { return timeline_; }
    /// For a timeline that has bins.
    [[nodiscard]] TimelineChart chart() const;

Q_SIGNALS:
    void periodChosen(const perigist::Period& period);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QString toolTipOf(const Timeline::Bin& bin) const;

    const ClassColors* colors_;
    Timeline timeline_;
    bool asShare_ = false;
    std::optional<Period> period_;
    Period pressed_;
};

} // namespace perigist::desktop
