#pragma once

#include "text/word.h"

#include <array>
#include <string>
#include <vector>

namespace perigist {

/// Stored in archives by number. A review is stale while its document's text is not the one that was reviewed.
enum class ReviewState : std::uint8_t { Unreviewed, Approved, Flagged, Stale };

inline constexpr std::array<std::string_view, 4> reviewStateNames{"unreviewed", "approved", "flagged", "stale"};

[[nodiscard]] constexpr std::string_view nameOf(ReviewState state) {
    return reviewStateNames.at(static_cast<std::size_t>(state));
}

/// What somebody has decided about a document's summary.
struct Review {
    ReviewState verdict{}; ///< Unreviewed if it has only been edited. Never Stale.
    bool edited = false;
    std::string reviewer;
    std::int64_t time = 0; ///< In seconds since 1970.
    std::string note;
    Hash textHash = 0;
    std::vector<TextRange> sentences; ///< In that text, in order.
    std::string summary;              ///< Computed from them, and packed.
};

} // namespace perigist
