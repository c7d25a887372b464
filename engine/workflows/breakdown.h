#pragma once

#include "archive/selection.h"

namespace perigist {

struct NamedCount {
    std::string name;
    std::int64_t documents = 0;

    bool operator==(const NamedCount&) const = default;
};

/// The numbers behind the bars.
struct Breakdown {
    std::int64_t documents = 0;
    /// Each class is followed by its subclasses, which its count includes. Siblings come largest first.
    std::vector<NamedCount> classes;
    std::int64_t unclassified = 0;
    std::vector<NamedCount> intents; ///< Largest first; only those that occur.
    std::int64_t stale = 0;          ///< Analysed with other dictionaries or another classifier than the current.
    std::int64_t unjudged = 0;       ///< In a language that the intent detector has nothing for.
};

[[nodiscard]] Breakdown breakDown(const Tally& tally, const Profiles& profiles, const Versions& current);

/// Largest first.
[[nodiscard]] std::vector<NamedCount> countLanguages(const Tally& tally, const Profiles& profiles);

} // namespace perigist
