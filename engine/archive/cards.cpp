#include "archive/cards.h"

#include <algorithm>
#include <array>
#include <bit>

namespace perigist {
namespace {

static_assert(sizeof(Card) == 12 && std::has_unique_object_representations_v<Card>);

/// Those that there are, and those that there should be.
std::set<std::int64_t> allDrawers(Database& database) {
    std::set<std::int64_t> drawers;
    for (Rows rows = database.query("SELECT drawer FROM cards UNION SELECT id / ? FROM documents", {cardsPerDrawer});
         rows.next();) {
        drawers.insert(rows.number(0));
    }
    return drawers;
}

/// A row of the table.
struct Drawer {
    std::int64_t documents = 0;
    Period span{latestDay, earliestDay};
    std::string bytes; ///< Up to the last card that is not blank.

    bool operator==(const Drawer&) const = default;
};

Drawer fillDrawer(Database& database, std::int64_t number) {
    const DocumentKey start = number * cardsPerDrawer;
    Drawer drawer;
    for (Rows rows = database.query("SELECT id, first_day, last_day, profile, fingerprint FROM documents "
                                    "WHERE id >= ? AND id < ? ORDER BY id",
                                    {start, start + cardsPerDrawer});
         rows.next();) {
        const Date date{rows.number<Day>(1), rows.number<Day>(2)};
        const Card card(date, rows.number(3), rows.number<Hash>(4));
        drawer.bytes.resize((rows.number(0) - start) * sizeof card);
        drawer.bytes.append_range(std::bit_cast<std::array<char, sizeof card>>(card));
        ++drawer.documents;
        if (date.first != undatedDay) {
            drawer.span = {std::min(drawer.span.from, date.first), std::max(drawer.span.to, date.last)};
        }
    }
    return drawer;
}

Drawer storedDrawer(Database& database, std::int64_t number) {
    Rows rows = database.query("SELECT documents, first_day, last_day, bytes FROM cards WHERE drawer = ?", {number});
    return rows.next() ? Drawer{rows.number(0), {rows.number<Day>(1), rows.number<Day>(2)}, rows.text(3)} : Drawer();
}

} // namespace

Rows readDrawers(Database& database, KeyRange keys) {
    return database.query("SELECT drawer, bytes FROM cards WHERE drawer BETWEEN ? AND ? ORDER BY drawer",
                          {keys.first / cardsPerDrawer, keys.last / cardsPerDrawer});
}

std::int64_t countAll(Database& database) {
    return database.number("SELECT sum(documents) FROM cards INDEXED BY cards_in_brief");
}

std::optional<Period> coveredPeriod(Database& database) {
    Rows rows = database.query(
        "SELECT min(first_day), max(last_day) FROM cards INDEXED BY cards_in_brief WHERE first_day <= last_day");
    if (!rows.next() || rows.isNull(0)) {
        return std::nullopt;
    }
    return Period{rows.number<Day>(0), rows.number<Day>(1)};
}

void CardChanges::addAll(Database& database) {
    drawers_ = allDrawers(database);
}

void CardChanges::write(Database& database) const {
    for (const std::int64_t number : drawers_) {
        if (const auto [documents, span, bytes] = fillDrawer(database, number); documents == 0) {
            database.execute("DELETE FROM cards WHERE drawer = ?", {number});
        } else {
            database.execute("REPLACE INTO cards VALUES(?, ?, ?, ?, ?)",
                             {number, documents, span.from, span.to, Blob{bytes}});
        }
    }
}

std::int64_t countWrongDrawers(Database& database) {
    return std::ranges::count_if(allDrawers(database), [&](std::int64_t number) {
        return storedDrawer(database, number) != fillDrawer(database, number);
    });
}

} // namespace perigist
