#include "archive/selection.h"

#include "archive/document_reader.h"
#include "archive/matching.h"
#include "archive/packing.h"

#include <algorithm>
#include <format>
#include <set>
#include <unordered_map>

namespace perigist {
namespace {

/// The digest of an intent quotes the sentences that carry it.
void useCarriers(const StoredIntents& stored, const std::vector<std::string>& asked, Summary& summary) {
    std::vector<RankedSentence> carriers;
    for (std::size_t index = 0; index < stored.names.size(); ++index) {
        if (std::ranges::contains(asked, stored.names[index])) {
            std::ranges::copy(stored.carriers[index], std::back_inserter(carriers));
        }
    }
    if (!carriers.empty()) {
        summary.sentences = std::move(carriers);
    }
}

std::string within(Day from, Day to) {
    return std::format("first_day BETWEEN {0} AND {1} AND last_day <= {1}", from, to);
}

} // namespace

std::int64_t totalOf(const Tally& tally) {
    std::int64_t total = 0;
    for (const auto& [profile, documents] : tally) {
        total += documents;
    }
    return total;
}

Selection::Selection(Database& database, const Profiles& profiles, Filter filter)
    : database_(&database), filter_(std::move(filter)) {
    if (filter_.undated && filter_.period) {
        throw Error(Fault::UndatedWithPeriod);
    }
    if (const std::vector<ProfileId> ids = matchingProfiles(profiles, filter_); ids.size() < profiles.size()) {
        conditions_ = std::format(" AND +profile IN ({:n})", ids);
    }
    keys_ = matchingKeys(database, profiles, filter_);
    if (keys_) {
        fewKeys_ = keys_->isSparse() ? std::optional(keys_->sorted()) : std::nullopt;
        conditions_ += " AND has_bit(?1, documents.id)";
    }
}

Selection Selection::during(const std::optional<Period>& period) const {
    Selection other = *this;
    other.filter_.period = period;
    other.filter_.undated = false;
    return other;
}

Tally Selection::tally() const {
    std::unordered_map<ProfileId, std::int64_t> tally; // Quicker than GROUP BY, which sorts.
    const auto add = [&](Grain grain, const std::string& days) {
        for (Rows rows = run("SELECT profile, n FROM " + countedRows(grain, days)); rows.next();) {
            tally[rows.number(0)] += rows.number(1);
        }
    };
    if (!filter_.period || keys_) {
        add(Grain::All, withinPeriod());
        return {tally.begin(), tally.end()};
    }

    // Whole months come from the monthly counts, and the days at either end from the daily ones.
    const auto [from, to] = *filter_.period;
    const Day monthsFrom = Date::monthOf(from - 1).last + 1;
    const Day monthsTo = Date::monthOf(to + 1).first - 1;
    if (monthsFrom > monthsTo) {
        add(Grain::Days, within(from, to));
    } else {
        add(Grain::Months, within(monthsFrom, monthsTo));
        add(Grain::Days, within(from, monthsFrom - 1));
        add(Grain::Days, within(monthsTo + 1, to));
    }
    return {tally.begin(), tally.end()};
}

std::int64_t Selection::countUndated() const {
    return countWhere(within(undatedDay, undatedDay));
}

std::int64_t Selection::countOverlapping() const {
    if (!filter_.period) {
        return 0;
    }
    // Such a date holds an end of the period, and starts on the first of that end's month or year.
    const auto [from, to] = *filter_.period;
    std::set<Day> starts;
    for (const Day end : {from, to}) {
        starts.insert({Date::monthOf(end).first, Date::yearOf(end).first});
    }
    return countWhere(
        std::format("first_day IN ({:n}) AND last_day >= {} AND NOT ({})", starts, from, within(from, to)));
}

std::vector<DatedCount> Selection::countByDate(bool byMonth) const {
    const std::string counted = countedRows(byMonth ? Grain::Months : Grain::Days, within(earliestDay, latestDay));
    std::vector<DatedCount> counts;
    for (Rows rows = run(keys_ ? "SELECT first_day, last_day, profile, sum(n) FROM " + counted + " GROUP BY 1, 2, 3"
                               : "SELECT * FROM " + counted);
         rows.next();) {
        counts.push_back({{rows.number<Day>(0), rows.number<Day>(1)}, rows.number(2), rows.number(3)});
    }
    return counts;
}

std::vector<std::pair<std::string, std::int64_t>> Selection::countByField(const std::string& name,
                                                                          std::size_t most) const {
    const std::string sql =
        std::format("SELECT min(value), count(*) FROM (SELECT id FROM {}) CROSS JOIN fields ON document = id "
                    "WHERE name = ? COLLATE NOCASE GROUP BY key ORDER BY 2 DESC, 1 LIMIT {}",
                    matchingRows(withinPeriod()), most);
    std::vector<std::pair<std::string, std::int64_t>> counts;
    for (Rows rows = run(sql, {name}); rows.next();) {
        counts.emplace_back(rows.text(0), rows.number(1));
    }
    return counts;
}

void Selection::forEachKey(std::int64_t offset, std::int64_t limit,
                           const std::function<void(DocumentKey)>& visit) const {
    // A page that is a small part of the matches is found after a small part of the dates.
    const bool stopsEarly = fewKeys_ && limit >= 0 && 4 * (offset + limit) < std::ssize(*fewKeys_);
    for (Rows rows = run(std::format("SELECT id FROM {} ORDER BY first_day, last_day, id LIMIT {} OFFSET {}",
                                     matchingRows(withinPeriod(), stopsEarly), limit, offset));
         rows.next();) {
        visit(rows.number(0));
    }
}

std::vector<DocumentKey> Selection::keys() const {
    std::vector<DocumentKey> all;
    forEachKey(0, -1, [&](DocumentKey key) { all.push_back(key); });
    return all;
}

KeySet Selection::keySet() const {
    KeySet keys(lastDocumentKey(*database_));
    keys.insert(run("SELECT id FROM " + matchingRows(withinPeriod())));
    return keys;
}

SummarySample Selection::sample(double share, Part part) const {
    const LotSample lots(share);
    const std::string table = part != Part::Rest && fewKeys_ ? fewKeysTable() : lots.table;
    std::string condition = std::format("{} AND {}({}({}){})", lots.condition, part == Part::Rest ? "NOT " : "",
                                        part == Part::OtherTimes ? "NOT " : "", withinPeriod(), conditions_);
    if (filter_.review != ReviewState::Flagged) {
        condition += std::format(" AND reviews.verdict IS NOT {}", static_cast<int>(ReviewState::Flagged));
    }
    std::vector<std::tuple<std::int64_t, DocumentKey, Summary>> found;
    for (Rows rows =
             run(std::format("SELECT fingerprint, documents.id, iif(state < {}, reviews.summary, analyses.summary), "
                             "analyses.intents FROM {} "
                             "CROSS JOIN analyses ON analyses.document = documents.id "
                             "LEFT JOIN reviews ON reviews.document = documents.id WHERE {}",
                             static_cast<int>(ReviewState::Stale), table, condition));
         rows.next();) {
        found.emplace_back(rows.number(0), rows.number(1), unpackSummary(rows.bytes(2)));
        if (!filter_.intents.empty() && filter_.review != ReviewState::Approved) {
            useCarriers(unpackIntents(rows.bytes(3)), filter_.intents, std::get<Summary>(found.back()));
        }
    }
    std::ranges::sort(found, {}, [](const auto& one) { return std::get<0>(one); });
    SummarySample sample;
    for (auto& [fingerprint, key, summary] : found) {
        sample.keys.push_back(key);
        sample.summaries.push_back(std::move(summary));
    }
    return sample;
}

std::string Selection::withinPeriod() const {
    if (filter_.period) {
        return within(filter_.period->from, filter_.period->to);
    }
    return within(filter_.undated ? undatedDay : earliestDay, undatedDay);
}

/// What follows FROM. Without statistics SQLite may walk a whole period to find a few keys, so the way in is fixed.
std::string Selection::matchingRows(const std::string& days, bool stopsEarly) const {
    return std::format("{} WHERE {}{}",
                       fewKeys_ && !stopsEarly ? fewKeysTable() : "documents INDEXED BY documents_by_date", days,
                       conditions_);
}

std::string Selection::fewKeysTable() const {
    return std::format("(SELECT * FROM documents NOT INDEXED WHERE id IN ({:n})) AS documents", *fewKeys_);
}

/// A subquery of the rows that match, each standing for `n` documents.
std::string Selection::countedRows(Grain grain, const std::string& days) const {
    if (keys_) {
        return std::format("(SELECT first_day, last_day, profile, 1 AS n FROM {})", matchingRows(days));
    }
    return std::format("(SELECT first_day, last_day, profile, documents AS n FROM counts WHERE grain = {} AND {}{})",
                       std::to_underlying(grain), days, conditions_);
}

std::int64_t Selection::countWhere(const std::string& days) const {
    Rows rows = run("SELECT sum(n) FROM " + countedRows(Grain::Days, days));
    return rows.next() ? rows.number(0) : 0;
}

Rows Selection::run(const std::string& sql, std::vector<Value> values) const {
    if (keys_) {
        values.insert(values.begin(), keys_->bits());
    }
    return database_->queryOnce(sql, values);
}

std::int64_t countAll(Database& database) {
    return database.number("SELECT sum(documents) FROM counts WHERE grain = ?", {std::to_underlying(Grain::All)});
}

std::optional<Period> coveredPeriod(Database& database) {
    // A year that starts up to 365 days before the last document may end after it.
    Rows rows = database.query("SELECT (SELECT min(first_day) FROM counts WHERE grain = 0), max(last_day) FROM counts "
                               "WHERE grain = 0 AND first_day BETWEEN "
                               "(SELECT max(first_day) FROM counts WHERE grain = 0 AND first_day <= ?1) - 365 AND ?1",
                               {latestDay});
    if (!rows.next() || rows.isNull(1)) {
        return std::nullopt;
    }
    return Period{rows.number<Day>(0), rows.number<Day>(1)};
}

} // namespace perigist
