#pragma once

// The card index: for each document, the twelve bytes that it is counted, ordered and sampled by. A row of the table
// is a drawer of neighbouring keys, so a million cards are read in milliseconds.

#include "archive/key_set.h"
#include "archive/profile.h"

#include <cstring>
#include <set>

namespace perigist {

/// As it is stored.
class Card {
public:
    Card() = default;
    Card(Date date, ProfileId profile, Hash fingerprint)
        : days_((static_cast<std::uint32_t>(date.first - earliestDay) * lengths) +
                (static_cast<std::uint32_t>(date.last - date.first) % lengths)),
          profile_(static_cast<std::uint32_t>(profile)), lot_(static_cast<std::uint32_t>(fingerprint % lots)) {}

    /// Whether no document has this key.
    [[nodiscard]] bool isBlank() const { return profile_ == 0; }
    [[nodiscard]] ProfileId profile() const { return profile_; }
    [[nodiscard]] Date date() const {
        const Day first = earliestDay + static_cast<Day>(days_ / lengths);
        return {first, first + static_cast<Day>(days_ % lengths)};
    }
    /// Orders as the date does, and is below 2 to the 31.
    [[nodiscard]] std::uint32_t dateRank() const { return days_; }
    /// By a lot from its fingerprint. The cards of any share are a fair sample, whatever the order of import.
    [[nodiscard]] bool isDrawn(double share) const { return lot_ < share * lots; }

private:
    static constexpr std::uint32_t lengths = 512; ///< More than a year has days.
    static constexpr std::uint32_t lots = 1U << 24U;

    std::uint32_t days_ = 0;
    std::uint32_t profile_ = 0;
    std::uint32_t lot_ = 0;
};

/// As many as fit in a page of the archive.
inline constexpr std::int64_t cardsPerDrawer = 672;

[[nodiscard]] inline std::int64_t cardsIn(std::string_view drawer) {
    return std::min(static_cast<std::int64_t>(drawer.size() / sizeof(Card)), cardsPerDrawer);
}

[[nodiscard]] inline Card cardAt(std::string_view drawer, std::int64_t place) {
    Card card;
    std::memcpy(&card, drawer.data() + (place * sizeof card), sizeof card);
    return card;
}

/// The number and the bytes of each drawer that has any of these keys.
[[nodiscard]] Rows readDrawers(Database& database, KeyRange keys);

/// Calls `visit(key, card)` for each document in the range, by key.
template <typename Visit>
void forEachCard(Database& database, KeyRange keys, const Visit& visit) {
    for (Rows rows = readDrawers(database, keys); rows.next();) {
        const DocumentKey start = rows.number(0) * cardsPerDrawer;
        const std::string_view drawer = rows.bytes(1);
        const std::int64_t last = std::min(cardsIn(drawer) - 1, keys.last - start);
        for (std::int64_t place = std::max<std::int64_t>(keys.first - start, 0); place <= last; ++place) {
            if (const Card card = cardAt(drawer, place); !card.isBlank()) {
                visit(start + place, card);
            }
        }
    }
}

/// How many documents the archive has. It reads no cards.
[[nodiscard]] std::int64_t countAll(Database& database);

/// The first and last day of any dated document. It reads no cards.
[[nodiscard]] std::optional<Period> coveredPeriod(Database& database);

/// The documents whose cards are out of date in a writing transaction.
class CardChanges {
public:
    void add(DocumentKey key) { drawers_.insert(key / cardsPerDrawer); }
    void addAll(Database& database);
    /// Fills their drawers anew, from the table of documents.
    void write(Database& database) const;

private:
    std::set<std::int64_t> drawers_;
};

/// Reads every document.
[[nodiscard]] std::int64_t countWrongDrawers(Database& database);

} // namespace perigist
