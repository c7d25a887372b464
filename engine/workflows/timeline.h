#pragma once

#include "archive/selection.h"

#include <numeric>

namespace perigist {

/// Documents over time, by top-level class.
struct Timeline {
    enum class Step : std::uint8_t { Days, Weeks, Months, Years };

    struct Bin {
        Period period;
        /// For each of `classes`. A document dated by month or year is spread evenly over it, so these are fractions.
        std::vector<double> documents;
        double all = 0; ///< Of the documents that would match but for the classes, intents and query.

        [[nodiscard]] double total() const { return std::reduce(documents.begin(), documents.end()); }
        [[nodiscard]] double share() const { return all > 0 ? total() / all : 0; }
    };

    Step step = Step::Days;
    std::vector<std::string> classes; ///< Largest first. The empty name, last, stands for Unclassified.
    std::vector<Bin> bins;            ///< Without gaps.
};

inline constexpr std::array<std::string_view, 4> stepNames{"day", "week", "month", "year"};

/// Covers the filter's period as far as the archive does, by default in at most a few hundred bins. A document with
/// several labels counts under the first. Call it inside a transaction.
[[nodiscard]] Timeline makeTimeline(Database& database, const Filter& filter, std::optional<Timeline::Step> step);

} // namespace perigist
