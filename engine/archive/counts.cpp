#include "archive/counts.h"

#include <algorithm>

namespace perigist {

void countIn(CountRows& counts, Date date, ProfileId profile, std::int64_t documents) {
    const auto [first, last] = date;
    const auto add = [&](Grain grain, Date widened) {
        const Date stored = first == undatedDay ? date : widened;
        counts[{std::to_underlying(grain), stored.first, stored.last, profile}] += documents;
    };
    add(Grain::Days, date);
    add(Grain::Months, {Date::monthOf(first).first, Date::monthOf(last).last});
    add(Grain::All, {earliestDay, latestDay});
}

void addToCounts(Database& database, const CountRows& changes) {
    for (const auto& [row, change] : changes) {
        const auto [grain, first, last, profile] = row;
        if (change != 0) {
            database.execute("INSERT INTO counts VALUES(?, ?, ?, ?, ?) "
                             "ON CONFLICT DO UPDATE SET documents = documents + excluded.documents",
                             {grain, first, last, profile, change});
        }
        if (change < 0) {
            database.execute(
                "DELETE FROM counts WHERE (grain, first_day, last_day, profile) = (?, ?, ?, ?) AND documents = 0",
                {grain, first, last, profile});
        }
    }
}

CountRows countDocuments(Database& database) {
    CountRows counts;
    for (Rows rows = database.query("SELECT first_day, last_day, profile FROM documents"); rows.next();) {
        countIn(counts, {rows.number<Day>(0), rows.number<Day>(1)}, rows.number(2), 1);
    }
    return counts;
}

std::int64_t countWrongRows(Database& database) {
    CountRows differences = countDocuments(database);
    for (Rows rows = database.query("SELECT grain, first_day, last_day, profile, documents FROM counts");
         rows.next();) {
        differences[{rows.number<int>(0), rows.number<Day>(1), rows.number<Day>(2), rows.number(3)}] -= rows.number(4);
    }
    return std::ranges::count_if(differences, [](const auto& row) { return row.second != 0; });
}

} // namespace perigist
