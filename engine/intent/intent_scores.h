#pragma once

#include "intent/intent.h"

#include <map>

namespace perigist {

/// How a detector's answers agree with stated intents.
struct IntentScores {
    struct Counts {
        std::int64_t stated = 0;
        std::int64_t found = 0;
        std::int64_t both = 0;

        [[nodiscard]] double f1() const {
            return both == 0 ? 0 : 2.0 * static_cast<double>(both) / static_cast<double>(stated + found);
        }
    };

    std::map<std::string, Counts> intents;
    /// Each text is in one of Akulick and Mahmoud's four: all that was found is right, or rightly nothing was found;
    std::int64_t matches = 0;
    std::int64_t partial = 0;      ///< one is right and one wrong;
    std::int64_t unidentified = 0; ///< nothing was found, though something was stated;
    std::int64_t mismatches = 0;   ///< or all that was found is wrong.

    void add(const std::vector<std::string>& stated, const std::vector<std::string>& found);
    /// The mean over the intents that were stated.
    [[nodiscard]] double macroF1() const;
};

} // namespace perigist
