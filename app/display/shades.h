#pragma once

#include <QPalette>

namespace perigist {

[[nodiscard]] inline QColor withAlpha(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

/// For text of second rank; still legible in light and dark palettes.
[[nodiscard]] inline QColor quietText(const QPalette& palette) {
    return withAlpha(palette.color(QPalette::Text), 170);
}

} // namespace perigist
