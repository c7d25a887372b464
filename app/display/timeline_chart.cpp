#include "timeline_chart.h"

#include "shades.h"
#include "timeline_axis.h"
#include "wording.h"

#include <QPainter>

#include <algorithm>

namespace perigist {
namespace {

constexpr double chartMargin = 8;

} // namespace

TimelineChart::TimelineChart(const Timeline& timeline, const ClassColors& colors, const QRectF& frame,
                             const QFont& font, const QPalette& palette, bool asShare)
    : timeline_(&timeline), colors_(&colors), font_(font), palette_(palette), asShare_(asShare) {
    const double line = font_.height();
    area_ = frame.adjusted(font_.horizontalAdvance("100.0 %") + (2 * chartMargin), (line / 2) + 4, -2 * chartMargin,
                           -line - 6);
    double most = 0;
    for (const Timeline::Bin& bin : timeline.bins) {
        most = std::max(most, asShare ? bin.share() : bin.total());
    }
    constexpr double perMille = 1000;
    top_ = asShare ? std::min(roundedUp(most * perMille) / perMille, 1.0) : roundedUp(most);
}

void TimelineChart::paint(QPainter& painter, const std::optional<Period>& chosen) const {
    paintScale(painter);
    paintDates(painter);
    paintBins(painter);
    if (chosen) {
        paintPeriod(painter, *chosen);
    }
}

double TimelineChart::positionOf(Day day) const {
    const double first = timeline_->bins.front().period.from;
    const double share = (day - first) / (timeline_->bins.back().period.to + 1 - first);
    return area_.left() + (std::clamp(share, 0.0, 1.0) * area_.width());
}

const Timeline::Bin& TimelineChart::binAt(double position) const {
    const auto endsBefore = [&](const Timeline::Bin& bin) { return positionOf(bin.period.to + 1) <= position; };
    return *std::partition_point(timeline_->bins.begin(), timeline_->bins.end() - 1, endsBefore);
}

void TimelineChart::paintScale(QPainter& painter) const {
    for (const double share : {0.0, 0.5, 1.0}) {
        const double y = std::round(area_.bottom() - (share * area_.height()));
        painter.setPen(withAlpha(palette_.color(QPalette::Text), share == 0 ? 90 : 30));
        painter.drawLine(QPointF(area_.left(), y), QPointF(area_.right(), y));
        painter.setPen(quietText(palette_));
        painter.drawText(QRectF(0, y - 20, area_.left() - chartMargin, 40), Qt::AlignRight | Qt::AlignVCenter,
                         asShare_ ? finePercentText(share * top_) : numberText(std::llround(share * top_)));
    }
}

void TimelineChart::paintDates(QPainter& painter) const {
    const Period span{timeline_->bins.front().period.from, timeline_->bins.back().period.to};
    const double room = area_.width() / font_.horizontalAdvance("00 Mmm 0000  ");
    painter.setPen(quietText(palette_));
    for (const Tick& tick : ticksFor(span, static_cast<int>(room))) {
        const double x = std::round(positionOf(tick.day));
        painter.drawLine(QPointF(x, area_.bottom()), QPointF(x, area_.bottom() + 5));
        if (x + 3 + font_.horizontalAdvance(tick.label) < area_.right() + (2 * chartMargin)) {
            painter.drawText(QPointF(x + 3, area_.bottom() + 3 + font_.ascent()), tick.label);
        }
    }
}

void TimelineChart::paintBins(QPainter& painter) const {
    std::vector<QColor> colors;
    colors.reserve(timeline_->classes.size());
    for (const std::string& name : timeline_->classes) {
        colors.push_back(colors_->of(name));
    }
    for (const Timeline::Bin& bin : timeline_->bins) {
        const double left = std::round(positionOf(bin.period.from));
        const double width = std::round(positionOf(bin.period.to + 1)) - left;
        const double gap = std::floor(std::min(width / 3, 1 + (width / 12)));
        // A bin with any document at all stays visible.
        const double total = bin.total();
        const double perDocument =
            total == 0 ? 0 : std::max(area_.height() / top_ / (asShare_ ? bin.all : 1), 1.5 / total);
        double base = area_.bottom();
        for (std::size_t column = 0; column < colors.size(); ++column) {
            const double height = bin.documents[column] * perDocument;
            if (height > 0) {
                painter.fillRect(QRectF(left + (gap / 2), base - height, width - gap, height), colors[column]);
            }
            base -= height;
        }
    }
}

void TimelineChart::paintPeriod(QPainter& painter, Period period) const {
    const QRectF frame = area_.adjusted(0, -4, 0, 0);
    const double left = std::round(positionOf(period.from));
    const double right = std::round(positionOf(period.to + 1));
    const QColor veil = withAlpha(palette_.color(QPalette::Base), 165);
    painter.fillRect(QRectF(frame.topLeft(), QPointF(left, frame.bottom())), veil);
    painter.fillRect(QRectF(QPointF(right, frame.top()), frame.bottomRight()), veil);
    painter.setPen(palette_.color(QPalette::Highlight));
    painter.setBrush(withAlpha(palette_.color(QPalette::Highlight), 22));
    painter.drawRect(QRectF(left - 1, frame.top(), right - left + 1, frame.height()));
}

} // namespace perigist
