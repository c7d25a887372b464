#pragma once

#include "text/analyzed_text.h"

#include <algorithm>
#include <array>

namespace perigist {

/// What the writer of a text wants or thinks, in three opposed pairs. The user's own intents are numbered after these.
// NOLINTNEXTLINE(performance-enum-size)
enum class Intent : std::uint16_t { Purchase, Quit, Recommend, Warn, Praise, Complain };

inline constexpr std::array<std::string_view, 6> intentNames{"purchase", "quit",   "recommend",
                                                             "warn",     "praise", "complain"};

[[nodiscard]] constexpr std::size_t indexOf(Intent intent) {
    return static_cast<std::size_t>(intent);
}

[[nodiscard]] constexpr bool isBuiltIn(Intent intent) {
    return intent <= Intent::Complain;
}

/// These two are for the built-in ones.
[[nodiscard]] constexpr Intent opposite(Intent intent) {
    return static_cast<Intent>(indexOf(intent) ^ 1U);
}

[[nodiscard]] constexpr bool isFavourable(Intent intent) {
    return indexOf(intent) % 2 == 0;
}

inline constexpr std::size_t mostIntents = 2; ///< Of one text.

/// Words that count towards an intent.
struct IntentMatch {
    TextRange range; ///< With any word that inverts them.
    TextRange sentence;
    std::string intent; ///< After any inversion.
    bool negated = false;
    float weight = 0;
};

struct IntentFinding {
    bool judged = true;               ///< False if the detector has nothing for the text's language.
    std::vector<std::string> intents; ///< At most two, strongest first.
    std::vector<IntentMatch> matches; ///< In reading order; also for intents that lost.
};

/// Finds the writer's own intents. Safe to share between threads.
class IntentDetector {
public:
    virtual ~IntentDetector() = default;

    [[nodiscard]] virtual IntentFinding detect(const AnalyzedText& text) const = 0;
};

/// The sentences that carry most of an intent's weight, in reading order.
[[nodiscard]] std::vector<TextRange> carriersOf(const IntentFinding& finding, std::string_view intent,
                                                std::size_t most);

} // namespace perigist
