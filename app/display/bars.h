#pragma once

#include "class_colors.h"
#include "workflows/shift.h"

#include <QString>

namespace perigist {

struct Bar {
    QString key; ///< What stands for it in a filter.
    QString name;
    int depth = 0;     ///< At most one more than the bar before, which is then its parent.
    double length = 0; ///< From 0 to 1.
    QString count;
    QString share;
    QColor color;
    std::optional<double> lengthBefore; ///< For a pair of bars, on the same scale.
    QString change;
};

/// Counts as shifts from nothing.
[[nodiscard]] std::vector<Shift> asShifts(const std::vector<NamedCount>& counts, std::int64_t documents);
[[nodiscard]] BreakdownShifts asShifts(const Breakdown& counts);

/// The longest fills the width. They are paired if there is anything before.
[[nodiscard]] std::vector<Bar> barsOf(const std::vector<Shift>& shifts, const QColor& color);
/// Nested, with Unclassified among the top level by its size, so that it is not lost below many small ones.
[[nodiscard]] std::vector<Bar> classBars(std::vector<Shift> classes, const ClassColors& colors);
[[nodiscard]] std::vector<Bar> intentBars(const std::vector<Shift>& intents);

} // namespace perigist
