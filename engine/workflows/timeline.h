#pragma once

#include "archive/selection.h"

namespace perigist {

/// Documents over time, by top-level class.
struct Timeline {
    enum class Step : std::uint8_t { Days, Weeks, Months, Years };

    struct Bin {
        Period period;
        /// For each of `classes`. A document dated by month or year is spread evenly over it, so these are fractions.
        std::vector<double> documents;
    };

    Step step = Step::Days;
    std::vector<std::string> classes; ///< Largest first. The empty name, last, stands for Unclassified.
    std::vector<Bin> bins;            ///< Without gaps.
};

/// Covers `span` in at most a few hundred bins, whatever the selection's own period. A document with several labels
/// counts under the first.
[[nodiscard]] Timeline makeTimeline(const Selection& selection, const Profiles& profiles, Period span);

} // namespace perigist
