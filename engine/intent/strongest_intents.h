#pragma once

#include "intent/intent.h"

namespace perigist {

/// Who seems to be writing.
struct Voice {
    float words = 0;
    float sentencesWithWriter = 0;
    float customer = 0; ///< The weight of words such as "my order",
    float formal = 0;   ///< and of those of news, minutes and speeches.
};

/// An intent's weight is that of its matches less its opposite's. Gives the two strongest of those that pass what such
/// a text has by chance. The user's own intents go first, as they were asked for.
[[nodiscard]] std::vector<std::string> strongestIntents(std::span<const IntentMatch> matches, const Voice& voice);

} // namespace perigist
