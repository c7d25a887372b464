#include "train/curve_chart.h"

#include "class_colors.h"
#include "widgets/basics.h"
#include "widgets/chart_saving.h"
#include "wording.h"

#include <QPainter>

namespace perigist::desktop {
namespace {

constexpr int mostGridLines = 5;

} // namespace

CurveChart::CurveChart() {
    setMinimumHeight(8 * fontMetrics().height());
    offerSaving(this, [this] { return size(); }, [this](QPainter& painter) { paint(painter); });
}

void CurveChart::setReport(const BenchReport& report) {
    values_.clear();
    lines_.clear();
    for (const MethodResult& result : report.results) {
        const bool isLevel = result.curve.empty();
        const QString name = toQString(isLevel ? result.method : result.curve);
        if (lines_.empty() || lines_.back().name != name) {
            lines_.push_back({name, {}, isLevel});
        }
        if (!isLevel && !values_.contains(toQString(result.point))) {
            values_ << toQString(result.point);
        }
        lines_.back().points.emplace_back(values_.indexOf(toQString(result.point)), 100 * result.macroF);
    }
    std::ranges::stable_sort(lines_, std::greater(), [](const Line& line) { return line.points.back().y(); });
    const auto [worst, best] = std::ranges::minmax(report.results, {}, &MethodResult::macroF);
    step_ = 1 + static_cast<int>(100 * (best.macroF - worst.macroF) / (mostGridLines - 1));
    lowest_ = static_cast<int>(100 * worst.macroF / step_) * step_;
    highest_ = std::max(static_cast<int>(std::ceil(100 * best.macroF / step_)) * step_, lowest_ + step_);
    update();
}

void CurveChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paint(painter);
}

void CurveChart::paint(QPainter& painter) const {
    const double row = fontMetrics().height();
    int nameWidth = 0;
    for (const Line& line : lines_) {
        nameWidth = std::clamp(fontMetrics().horizontalAdvance(line.name), nameWidth, std::max(width() / 3, nameWidth));
    }
    const QRectF plot = QRectF(rect()).adjusted(fontMetrics().horizontalAdvance(percentText(1)) + row, row,
                                                -nameWidth - row, -1.7 * row);
    const double slot = plot.width() / static_cast<double>(std::max<qsizetype>(values_.size(), 1));
    const auto placeOf = [&](QPointF point) {
        return QPointF(plot.left() + ((point.x() + 0.5) * slot),
                       plot.bottom() - ((point.y() - lowest_) / (highest_ - lowest_) * plot.height()));
    };
    painter.fillRect(rect(), palette().base());
    for (int level = lowest_; level <= highest_; level += step_) {
        const double y = placeOf(QPointF(0, level)).y();
        painter.setPen(palette().color(QPalette::Midlight));
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
        painter.setPen(quietText(palette()));
        painter.drawText(QRectF(0, y - row, plot.left() - (row / 3), 2 * row), Qt::AlignRight | Qt::AlignVCenter,
                         percentText(level / 100.0));
    }
    for (int place = 0; place < values_.size(); ++place) {
        painter.drawText(QRectF(plot.left() + (place * slot), plot.bottom(), slot, 1.7 * row), Qt::AlignCenter,
                         values_[place]);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    double labelTop = -row;
    for (std::size_t index = 0; index < lines_.size(); ++index) {
        const Line& line = lines_[index];
        QPolygonF polygon;
        std::ranges::transform(line.points, std::back_inserter(polygon), placeOf);
        const double end = polygon.back().y();
        painter.setPen(QPen(seriesColor(index), 2, line.isLevel ? Qt::DashLine : Qt::SolidLine));
        painter.drawPolyline(line.isLevel ? QPolygonF{QPointF(plot.left(), end), QPointF(plot.right(), end)} : polygon);
        for (const QPointF& point : line.isLevel ? QPolygonF() : polygon) {
            painter.drawEllipse(point, 2.5, 2.5);
        }
        // The names are in the order of the lines' ends, and as near to them as the others allow.
        labelTop = std::max(labelTop + row,
                            std::min(end - (row / 2), height() - (row * static_cast<double>(lines_.size() - index))));
        painter.drawText(QRectF(plot.right() + (row / 2), labelTop, nameWidth + 1, row),
                         fontMetrics().elidedText(line.name, Qt::ElideRight, nameWidth + 1));
    }
}

} // namespace perigist::desktop
