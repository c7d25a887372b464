#include "archive/selection.h"

#include "archive/document_reader.h"
#include "archive/packing.h"
#include "archive/search_query.h"
#include "archive/source_store.h"
#include "core/class_name.h"
#include "core/strings.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <set>

namespace perigist {
namespace {

/// Past this, walking a short stretch of the dates is quicker than looking up the date of each hit.
constexpr int manyHits = 4000;

bool matches(const Profile& profile, const Filter& filter) {
    const auto hasClass = [&](const std::string& name) {
        return std::ranges::any_of(profile.labels,
                                   [&](const std::string& label) { return isWithinClass(label, name); });
    };
    const auto hasIntent = [&](const std::string& name) { return std::ranges::contains(profile.intents, name); };
    return std::ranges::all_of(filter.classes, hasClass) && std::ranges::all_of(filter.intents, hasIntent) &&
           (!filter.unclassified || profile.labels.empty()) &&
           (filter.language.empty() || profile.language == filter.language);
}

std::vector<Language> languagesOf(const Profiles& profiles) {
    std::set<Language> languages{Language::English};
    for (const auto& [id, profile] : profiles) {
        languages.insert(languageOf(profile.language));
    }
    return {languages.begin(), languages.end()};
}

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
    std::vector<ProfileId> ids;
    for (const auto& [id, profile] : profiles) {
        if (matches(profile, filter_)) {
            ids.push_back(id);
        }
    }
    if (ids.size() < profiles.size()) {
        profileCondition_ = std::format(" AND +profile IN ({:n})", ids);
    }
    if (!trimmed(filter_.query).empty()) {
        documentCondition_ += " AND documents.id IN (SELECT rowid FROM search WHERE search MATCH ?)";
        parameters_.push_back(toMatchExpression(filter_.query, languagesOf(profiles)));
    }
    const std::size_t queryEnd = documentCondition_.size();
    if (!filter_.folder.empty()) {
        documentCondition_ += " AND documents.id IN (SELECT document FROM files JOIN locations ON file = files.id "
                              "WHERE path = ? OR (path >= ? AND path < ?))";
        const auto [from, to] = boundsBelow(filter_.folder);
        parameters_.insert(parameters_.end(), {filter_.folder, from, to});
    }
    if (!filter_.source.empty()) {
        documentCondition_ += std::format(
            " AND documents.id IN (SELECT document FROM files JOIN locations ON file = files.id WHERE source = {})",
            SourceStore(database).named(filter_.source).id);
    }
    if (!filter_.ids.empty()) {
        documentCondition_ += std::format(" AND documents.id IN ({:n})", documentsWithIds(database, filter_.ids));
    }
    if (!filter_.keys.empty()) {
        documentCondition_ += std::format(" AND documents.id IN ({:n})", filter_.keys);
    }
    for (const Field& field : filter_.fields) {
        documentCondition_ += std::format(" AND documents.id IN (SELECT document FROM fields WHERE key = {})",
                                          static_cast<std::int64_t>(fieldKey(field)));
    }
    if (filter_.review && filter_.review != ReviewState::Unreviewed) {
        documentCondition_ += std::format(" AND documents.id IN (SELECT document FROM reviews WHERE state = {})",
                                          static_cast<int>(*filter_.review));
    }
    hasOwnWayIn_ = !documentCondition_.empty();
    hasManyHits_ =
        hasOwnWayIn_ && documentCondition_.size() == queryEnd &&
        database.number("SELECT 1 FROM search WHERE search MATCH ? LIMIT 1 OFFSET ?", {parameters_[0], manyHits}) != 0;
    if (filter_.review == ReviewState::Unreviewed) {
        documentCondition_ += " AND documents.id NOT IN (SELECT document FROM reviews WHERE state > 0)";
    }
}

Tally Selection::tally() const {
    Tally tally;
    const auto add = [&](int grain, const std::string& days) {
        for (Rows rows = run("SELECT profile, sum(n) FROM " + countedRows(grain, days) + " GROUP BY 1"); rows.next();) {
            tally[rows.number(0)] += rows.number(1);
        }
    };
    if (!filter_.period || !documentCondition_.empty()) {
        add(monthGrain, withinPeriod());
        return tally;
    }
    // Whole months come from the monthly counts, and the days at either end from the daily ones.
    const auto [from, to] = *filter_.period;
    const Day monthsFrom = Date::monthOf(from - 1).last + 1;
    const Day monthsTo = Date::monthOf(to + 1).first - 1;
    if (monthsFrom > monthsTo) {
        add(dayGrain, within(from, to));
    } else {
        add(monthGrain, within(monthsFrom, monthsTo));
        add(dayGrain, within(from, monthsFrom - 1));
        add(dayGrain, within(monthsTo + 1, to));
    }
    return tally;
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
    const std::string counted = countedRows(byMonth ? monthGrain : dayGrain, within(earliestDay, latestDay));
    std::vector<DatedCount> counts;
    for (Rows rows = run("SELECT first_day, last_day, profile, sum(n) FROM " + counted + " GROUP BY 1, 2, 3");
         rows.next();) {
        counts.push_back({{rows.number<Day>(0), rows.number<Day>(1)}, rows.number(2), rows.number(3)});
    }
    return counts;
}

std::vector<std::pair<std::string, std::int64_t>> Selection::countByField(const std::string& name,
                                                                          std::size_t most) const {
    std::vector<Value> values(parameters_.begin(), parameters_.end());
    values.emplace_back(name);
    const std::string sql =
        std::format("SELECT min(value), count(*) FROM {} CROSS JOIN fields ON fields.document = documents.id "
                    "WHERE {}{}{} AND name = ? COLLATE NOCASE GROUP BY key ORDER BY 2 DESC, 1 LIMIT {}",
                    documentsTable(), withinPeriod(), profileCondition_, documentCondition_, most);
    std::vector<std::pair<std::string, std::int64_t>> counts;
    for (Rows rows = database_->queryOnce(sql, values); rows.next();) {
        counts.emplace_back(rows.text(0), rows.number(1));
    }
    return counts;
}

void Selection::forEachKey(std::int64_t offset, std::int64_t limit,
                           const std::function<void(DocumentKey)>& visit) const {
    for (Rows rows = run(std::format(
             "SELECT id FROM {} WHERE {}{}{} ORDER BY first_day, last_day, id LIMIT {} OFFSET {}",
             documentsTable(limit >= 0), withinPeriod(), profileCondition_, documentCondition_, limit, offset));
         rows.next();) {
        visit(rows.number(0));
    }
}

std::vector<DocumentKey> Selection::keys() const {
    std::vector<DocumentKey> all;
    forEachKey(0, -1, [&](DocumentKey key) { all.push_back(key); });
    return all;
}

SummarySample Selection::sample(double share, Part part) const {
    const auto lots = static_cast<std::int64_t>(std::ceil(std::min(share, 1.0) * lotCount));
    const bool narrow = part != Part::Rest && hasOwnWayIn_ && !(hasManyHits_ && lots <= lowLots);
    std::string table = narrow ? documentsTable() : "documents INDEXED BY documents_by_date";
    std::string condition = std::format("lot < {}", lots);
    if (lots <= lowLots && !narrow) {
        table = "documents INDEXED BY documents_with_low_lots";
        condition += std::format(" AND lot < {}", lowLots); // SQLite wants a partial index's own condition.
    }
    condition +=
        std::format(" AND {}({}({}){}{})", part == Part::Rest ? "NOT " : "", part == Part::OtherTimes ? "NOT " : "",
                    withinPeriod(), profileCondition_, documentCondition_);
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

std::vector<std::int64_t> countHits(Database& database, const std::string& query, const Profiles& profiles,
                                    std::span<const std::vector<DocumentKey>> groups) {
    std::vector<std::int64_t> counts(groups.size());
    std::vector<std::span<const DocumentKey>> rests(groups.begin(), groups.end());
    for (Rows rows = database.query("SELECT rowid FROM search WHERE search MATCH ? ORDER BY 1",
                                    {toMatchExpression(query, languagesOf(profiles))});
         rows.next();) {
        const DocumentKey hit = rows.number(0);
        for (std::size_t group = 0; group < groups.size(); ++group) {
            std::span<const DocumentKey>& rest = rests[group];
            rest = {std::ranges::find_if(rest, [&](DocumentKey key) { return key >= hit; }), rest.end()};
            counts[group] += !rest.empty() && rest[0] == hit ? 1 : 0;
        }
    }
    return counts;
}

std::string Selection::withinPeriod() const {
    if (filter_.period) {
        return within(filter_.period->from, filter_.period->to);
    }
    return within(filter_.undated ? undatedDay : earliestDay, undatedDay);
}

/// A subquery of the rows that match, each standing for `n` documents.
std::string Selection::countedRows(int grain, const std::string& days, bool readsFewDates) const {
    if (documentCondition_.empty()) {
        return std::format(
            "(SELECT first_day, last_day, profile, documents AS n FROM counts WHERE grain = {} AND {}{})", grain, days,
            profileCondition_);
    }
    return std::format("(SELECT first_day, last_day, profile, 1 AS n FROM {} WHERE {}{}{})",
                       documentsTable(readsFewDates), days, profileCondition_, documentCondition_);
}

/// Without statistics SQLite may walk a whole period to find a few search hits, so the way in is fixed.
std::string Selection::documentsTable(bool readsFewDates) const {
    return hasOwnWayIn_ && !(hasManyHits_ && readsFewDates) ? "documents NOT INDEXED"
                                                            : "documents INDEXED BY documents_by_date";
}

std::int64_t Selection::countWhere(const std::string& days) const {
    Rows rows = run("SELECT sum(n) FROM " + countedRows(dayGrain, days, true));
    return rows.next() ? rows.number(0) : 0;
}

Rows Selection::run(const std::string& sql) const {
    const std::vector<Value> values(parameters_.begin(), parameters_.end());
    return database_->queryOnce(sql, values);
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
