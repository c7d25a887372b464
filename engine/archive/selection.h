#pragma once

#include "archive/filter.h"
#include "archive/key_set.h"
#include "archive/profile.h"
#include "summarize/summary.h"

#include <functional>

namespace perigist {

/// How many documents have each profile.
using Tally = std::map<ProfileId, std::int64_t>;

[[nodiscard]] std::int64_t totalOf(const Tally& tally);

struct DatedCount {
    Date date;
    ProfileId profile = 0;
    std::int64_t documents = 0;
};

struct SummarySample {
    std::vector<DocumentKey> keys;
    std::vector<Summary> summaries; ///< In the order of their documents' fingerprints.
};

/// The documents that match a filter. Use it inside one transaction.
///
/// Counts are exact. They come from the table of counts, and so cost about the same in any archive, unless the filter
/// has more than a period, classes, intents and a language: then the matching documents are read.
class Selection {
public:
    /// Throws UndatedWithPeriod and the query faults.
    Selection(Database& database, const Profiles& profiles, Filter filter);

    /// With another period, or at any time. It does not search again.
    [[nodiscard]] Selection during(const std::optional<Period>& period) const;

    [[nodiscard]] Tally tally() const;
    /// Those that match but for the period: the undated, and those whose month or year lies only partly in it.
    [[nodiscard]] std::int64_t countUndated() const;
    [[nodiscard]] std::int64_t countOverlapping() const;
    /// The dated documents that match but for the period. With `byMonth`, dates may be widened to whole months.
    [[nodiscard]] std::vector<DatedCount> countByDate(bool byMonth) const;

    /// The commonest values of a field, in any letter case, with their counts.
    [[nodiscard]] std::vector<std::pair<std::string, std::int64_t>> countByField(const std::string& name,
                                                                                 std::size_t most) const;

    /// By date, and then in the order of import. A negative limit is none.
    void forEachKey(std::int64_t offset, std::int64_t limit, const std::function<void(DocumentKey)>& visit) const;

    [[nodiscard]] std::vector<DocumentKey> keys() const;
    [[nodiscard]] KeySet keySet() const;

    /// Those that match, those that would but for the period, or all that do not.
    enum class Part : std::uint8_t { Matching, OtherTimes, Rest };

    /// The summaries of about this share of the documents, as reviewed. Flagged ones are left out, unless the filter
    /// asks for them.
    [[nodiscard]] SummarySample sample(double share, Part part) const;

private:
    [[nodiscard]] std::string withinPeriod() const;
    [[nodiscard]] std::string matchingRows(const std::string& days, bool stopsEarly = false) const;
    [[nodiscard]] std::string fewKeysTable() const;
    [[nodiscard]] std::string countedRows(Grain grain, const std::string& days) const;
    [[nodiscard]] std::int64_t countWhere(const std::string& days) const;
    [[nodiscard]] Rows run(const std::string& sql, std::vector<Value> values = {}) const;

    Database* database_;
    Filter filter_;
    std::optional<KeySet> keys_;                      ///< See matchingKeys().
    std::optional<std::vector<DocumentKey>> fewKeys_; ///< The same, if looking each up beats walking the dates.
    std::string conditions_; ///< On profiles and keys, each after an AND. The keys are the first parameter.
};

/// How many documents the archive has.
[[nodiscard]] std::int64_t countAll(Database& database);

/// The first and last day of any dated document.
[[nodiscard]] std::optional<Period> coveredPeriod(Database& database);

} // namespace perigist
