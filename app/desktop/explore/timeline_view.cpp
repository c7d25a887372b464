#include "explore/timeline_view.h"

#include "digest_wording.h"
#include "widgets/basics.h"
#include "widgets/chart_saving.h"
#include "wording.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace perigist::desktop {

TimelineView::TimelineView(const ClassColors& colors) : colors_(&colors) {
    setAccessibleName(tr("Documents over time"));
    setFixedHeight(7 * fontMetrics().height());
    setCursor(Qt::CrossCursor);
    setFocusPolicy(Qt::TabFocus);
    offerSaving(
        this, [this] { return size(); },
        [this](QPainter& painter) {
            if (!timeline_.bins.empty()) {
                chart().paint(painter, period_);
            }
        });
}

void TimelineView::setTimeline(const Timeline& timeline) {
    timeline_ = timeline;
    update();
}

void TimelineView::showShares(bool shares) {
    asShare_ = shares;
    update();
}

TimelineChart TimelineView::chart() const {
    return {timeline_, *colors_, rect(), font(), palette(), asShare_};
}

void TimelineView::setPeriod(const std::optional<Period>& period) {
    period_ = period;
    update();
}

bool TimelineView::event(QEvent* event) {
    const auto* help = dynamic_cast<QHelpEvent*>(event);
    if (help == nullptr || event->type() != QEvent::ToolTip || timeline_.bins.empty()) {
        return QWidget::event(event);
    }
    QToolTip::showText(help->globalPos(), plainToolTip(toolTipOf(chart().binAt(help->x()))), this);
    return true;
}

void TimelineView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(palette().color(hasFocus() ? QPalette::Highlight : QPalette::Mid));
    painter.setBrush(palette().base());
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    if (timeline_.bins.empty()) {
        painter.setPen(quietText(palette()));
        painter.drawText(rect(), Qt::AlignCenter, tr("No document has a date."));
        return;
    }
    chart().paint(painter, period_);
}

void TimelineView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !timeline_.bins.empty()) {
        pressed_ = chart().binAt(event->position().x()).period;
        Q_EMIT periodChosen(pressed_);
    }
}

/// The arrows choose the bin before or after; with Shift they add it to the period.
void TimelineView::keyPressEvent(QKeyEvent* event) {
    const bool later = event->key() == Qt::Key_Right;
    if (timeline_.bins.empty() || (!later && event->key() != Qt::Key_Left)) {
        QWidget::keyPressEvent(event);
        return;
    }
    const Day day = !period_ ? (later ? earliestDay : latestDay) : later ? period_->to + 1 : period_->from - 1;
    const Period bin = std::lower_bound(timeline_.bins.begin(), timeline_.bins.end() - 1, day,
                                        [](const Timeline::Bin& one, Day wanted) { return one.period.to < wanted; })
                           ->period;
    const Period kept = event->modifiers().testFlag(Qt::ShiftModifier) ? period_.value_or(bin) : bin;
    Q_EMIT periodChosen({std::min(kept.from, bin.from), std::max(kept.to, bin.to)});
}

void TimelineView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton) && !timeline_.bins.empty()) {
        const Period here = chart().binAt(event->position().x()).period;
        Q_EMIT periodChosen({std::min(here.from, pressed_.from), std::max(here.to, pressed_.to)});
    }
}

QString TimelineView::toolTipOf(const Timeline::Bin& bin) const {
    constexpr qsizetype mostLines = 9;
    const auto [from, to] = bin.period;
    const QString when = timeline_.step == Timeline::Step::Weeks ? tr("Week of %1").arg(describe(Date{from, from}))
                                                                 : describe(Date{from, to});
    QStringList lines{tr("%1: %2").arg(when, documentsText(std::llround(bin.total())))};
    if (bin.total() < bin.all) {
        lines << tr("%1 of all documents").arg(finePercentText(bin.share()));
    }
    for (std::size_t column = 0; column < bin.documents.size() && lines.size() < mostLines; ++column) {
        if (const auto count = std::llround(bin.documents[column]); count > 0) {
            const std::string& name = timeline_.classes[column];
            lines << tr("%1: %2").arg(classText(name), numberText(count));
        }
    }
    return lines.join('\n');
}

} // namespace perigist::desktop
