#pragma once

#include "workflows/breakdown.h"

#include <QColor>

namespace perigist {

/// The one colour of each top-level class, which its subclasses share. It depends on the whole archive and not on
/// the filter, so a class keeps it in every panel and period.
class ClassColors {
public:
    ClassColors() = default;
    explicit ClassColors(const Breakdown& archive);

    /// The empty name is Unclassified.
    [[nodiscard]] QColor of(std::string_view className) const;

private:
    std::vector<std::string> largestFirst_;
};

/// For the lines of a chart, by their number.
[[nodiscard]] QColor seriesColor(std::size_t number);
[[nodiscard]] QColor intentColor(std::string_view intent);
[[nodiscard]] QColor phraseColor();

} // namespace perigist
