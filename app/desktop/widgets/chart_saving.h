#pragma once

#include <QSize>

#include <functional>

class QPainter;
class QWidget;

namespace perigist::desktop {

/// Gives a chart a context menu that saves it as PNG or SVG. `paint` draws all of it, at the size that `size` gives.
void offerSaving(QWidget* chart, const std::function<QSize()>& size, const std::function<void(QPainter&)>& paint);

} // namespace perigist::desktop
