#include "explore/timeline_view.h"

#include "explore/timeline_axis.h"
#include "widgets/basics.h"
#include "wording.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <numeric>

namespace perigist::desktop {
namespace {

constexpr double margin = 8;

double totalOf(const Timeline::Bin& bin) {
    return std::reduce(bin.documents.begin(), bin.documents.end());
}

} // namespace

TimelineView::TimelineView(const ClassColors& colors) : colors_(&colors) {
    setAccessibleName(tr("Documents over time"));
    setFixedHeight(7 * fontMetrics().height());
    setCursor(Qt::CrossCursor);
}

void TimelineView::setTimeline(const Timeline& timeline) {
    timeline_ = timeline;
    double most = 0;
    for (const Timeline::Bin& bin : timeline_.bins) {
        most = std::max(most, totalOf(bin));
    }
    top_ = roundedUp(most);
    update();
}

void TimelineView::setPeriod(const std::optional<Period>& period) {
    period_ = period;
    update();
}

double TimelineView::positionOf(Day day) const {
    const double first = timeline_.bins.front().period.from;
    const double share = (day - first) / (timeline_.bins.back().period.to + 1 - first);
    return plotArea().left() + (std::clamp(share, 0.0, 1.0) * plotArea().width());
}

bool TimelineView::event(QEvent* event) {
    const auto* help = dynamic_cast<QHelpEvent*>(event);
    if (help == nullptr || event->type() != QEvent::ToolTip || timeline_.bins.empty()) {
        return QWidget::event(event);
    }
    QToolTip::showText(help->globalPos(), plainToolTip(toolTipOf(binAt(help->x()))), this);
    return true;
}

void TimelineView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(palette().base());
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    if (timeline_.bins.empty()) {
        painter.setPen(quietText(palette()));
        painter.drawText(rect(), Qt::AlignCenter, tr("No document has a date."));
        return;
    }
    paintScale(painter);
    paintDates(painter);
    paintBins(painter);
    if (period_) {
        paintPeriod(painter, *period_);
    }
}

void TimelineView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !timeline_.bins.empty()) {
        pressed_ = binAt(event->position().x()).period;
        Q_EMIT periodChosen(pressed_);
    }
}

void TimelineView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton) && !timeline_.bins.empty()) {
        const Period here = binAt(event->position().x()).period;
        Q_EMIT periodChosen({std::min(here.from, pressed_.from), std::max(here.to, pressed_.to)});
    }
}

QRectF TimelineView::plotArea() const {
    const double scaleWidth = fontMetrics().horizontalAdvance("00,000");
    const double line = fontMetrics().height();
    return QRectF(rect()).adjusted(scaleWidth + (2 * margin), (line / 2) + 4, -2 * margin, -line - 6);
}

const Timeline::Bin& TimelineView::binAt(double position) const {
    const auto endsBefore = [&](const Timeline::Bin& bin) { return positionOf(bin.period.to + 1) <= position; };
    return *std::partition_point(timeline_.bins.begin(), timeline_.bins.end() - 1, endsBefore);
}

QString TimelineView::toolTipOf(const Timeline::Bin& bin) const {
    constexpr qsizetype mostLines = 9;
    const auto [from, to] = bin.period;
    const QString when = timeline_.step == Timeline::Step::Weeks ? tr("Week of %1").arg(describe(Date{from, from}))
                                                                 : describe(Date{from, to});
    QStringList lines{tr("%1: %2").arg(when, documentsText(std::llround(totalOf(bin))))};
    for (std::size_t column = 0; column < bin.documents.size() && lines.size() < mostLines; ++column) {
        if (const auto count = std::llround(bin.documents[column]); count > 0) {
            const std::string& name = timeline_.classes[column];
            lines << tr("%1: %2").arg(name.empty() ? labelsText({}) : toQString(name), numberText(count));
        }
    }
    return lines.join('\n');
}

void TimelineView::paintScale(QPainter& painter) const {
    const QRectF area = plotArea();
    for (const double share : {0.0, 0.5, 1.0}) {
        const double y = std::round(area.bottom() - (share * area.height()));
        painter.setPen(withAlpha(palette().color(QPalette::Text), share == 0 ? 90 : 30));
        painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
        painter.setPen(quietText(palette()));
        painter.drawText(QRectF(0, y - 20, area.left() - margin, 40), Qt::AlignRight | Qt::AlignVCenter,
                         numberText(std::llround(share * top_)));
    }
}

void TimelineView::paintDates(QPainter& painter) const {
    const QRectF area = plotArea();
    const Period span{timeline_.bins.front().period.from, timeline_.bins.back().period.to};
    const double room = area.width() / fontMetrics().horizontalAdvance("00 Mmm 0000  ");
    painter.setPen(quietText(palette()));
    for (const Tick& tick : ticksFor(span, static_cast<int>(room))) {
        const double x = std::round(positionOf(tick.day));
        painter.drawLine(QPointF(x, area.bottom()), QPointF(x, area.bottom() + 5));
        if (x + 3 + fontMetrics().horizontalAdvance(tick.label) < width()) {
            painter.drawText(QPointF(x + 3, area.bottom() + 3 + fontMetrics().ascent()), tick.label);
        }
    }
}

void TimelineView::paintBins(QPainter& painter) const {
    const QRectF area = plotArea();
    std::vector<QColor> colors;
    colors.reserve(timeline_.classes.size());
    for (const std::string& name : timeline_.classes) {
        colors.push_back(colors_->of(name));
    }
    for (const Timeline::Bin& bin : timeline_.bins) {
        const double left = std::round(positionOf(bin.period.from));
        const double width = std::round(positionOf(bin.period.to + 1)) - left;
        const double gap = std::floor(std::min(width / 3, 1 + (width / 12)));
        // A bin with any document at all stays visible.
        const double total = totalOf(bin);
        const double perDocument = total == 0 ? 0 : std::max(area.height() / top_, 1.5 / total);
        double base = area.bottom();
        for (std::size_t column = 0; column < colors.size(); ++column) {
            const double height = bin.documents[column] * perDocument;
            painter.fillRect(QRectF(left + (gap / 2), base - height, width - gap, height), colors[column]);
            base -= height;
        }
    }
}

void TimelineView::paintPeriod(QPainter& painter, Period period) const {
    const QRectF area = plotArea().adjusted(0, -4, 0, 0);
    const double left = std::round(positionOf(period.from));
    const double right = std::round(positionOf(period.to + 1));
    const QColor veil = withAlpha(palette().color(QPalette::Base), 165);
    painter.fillRect(QRectF(area.topLeft(), QPointF(left, area.bottom())), veil);
    painter.fillRect(QRectF(QPointF(right, area.top()), area.bottomRight()), veil);
    painter.setPen(palette().color(QPalette::Highlight));
    painter.setBrush(withAlpha(palette().color(QPalette::Highlight), 22));
    painter.drawRect(QRectF(left - 1, area.top(), right - left + 1, area.height()));
}

} // namespace perigist::desktop
