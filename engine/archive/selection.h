#pragma once

#include "archive/cards.h"
#include "archive/filter.h"
#include "summarize/summary.h"

namespace perigist {

/// How many documents have each profile.
using Tally = std::map<ProfileId, std::int64_t>;

[[nodiscard]] std::int64_t totalOf(const Tally& tally);

struct Census {
    Tally matching;
    /// These would match but for the period.
    Tally otherTimes;
    std::int64_t undated = 0;
    std::int64_t overlapping = 0; ///< Their month or year lies only partly in it.
};

/// A part of the matches, by date and then in the order of import.
struct KeyPage {
    std::vector<DocumentKey> keys;
    std::int64_t matches = 0; ///< On all pages.
};

struct SummarySample {
    std::vector<DocumentKey> keys;
    std::vector<Summary> summaries; ///< In the order of their documents' fingerprints.
};

/// The documents that match a filter. Use it inside the transaction that read the profiles, which must outlive it.
///
/// It searches once, when it is made. Each question then takes a pass over the card index, and counts are exact.
class Selection {
public:
    /// Throws UndatedWithPeriod and the query faults.
    Selection(Database& database, const Profiles& profiles, Filter filter);
    Selection(Database& database, Profiles&& profiles, Filter filter) = delete;

    /// With another period. It does not search again.
    [[nodiscard]] Selection during(Period period) const;

    /// Calls `visit(key, card)` for each match, by key.
    template <typename Visit>
    void forEach(const Visit& visit) const {
        forEachAtAnyTime([&, days = days()](DocumentKey key, Card card) {
            if (days.contains(card.date())) {
                visit(key, card);
            }
        });
    }

    [[nodiscard]] Census census() const;
    [[nodiscard]] Tally tally() const { return census().matching; }

    /// The commonest values of a field, in any letter case, with their counts.
    [[nodiscard]] std::vector<std::pair<std::string, std::int64_t>> countByField(const std::string& name,
                                                                                 std::size_t most) const;

    /// A negative limit is none.
    [[nodiscard]] KeyPage page(std::int64_t offset, std::int64_t limit) const;
    [[nodiscard]] KeySet keySet() const;

    /// Those that match, those that would but for the period, or all that do not.
    enum class Part : std::uint8_t { Matching, OtherTimes, Rest };

    /// The summaries of about this share of the documents, as reviewed. Flagged ones are left out, unless the filter
    /// asks for them.
    [[nodiscard]] SummarySample sample(double share, Part part) const;

private:
    /// Those of the period, as dates are stored.
    [[nodiscard]] Period days() const;

    [[nodiscard]] bool matchesAtAnyTime(DocumentKey key, Card card) const {
        return (!keys_ || keys_->contains(key)) && wanted_[card.profile()] != 0;
    }

    template <typename Visit>
    void forEachAtAnyTime(const Visit& visit) const {
        for (const KeyRange range : ranges_) {
            forEachCard(*database_, range, [&](DocumentKey key, Card card) {
                if (matchesAtAnyTime(key, card)) {
                    visit(key, card);
                }
            });
        }
    }

    Database* database_;
    const Profiles* profiles_;
    Filter filter_;
    ByProfile<std::uint8_t> wanted_;
    std::optional<KeySet> keys_; ///< See matchingKeys().
    std::vector<KeyRange> ranges_{KeyRange()};
};

/// All that match, by date. It is a transaction of its own.
[[nodiscard]] std::vector<DocumentKey> keysMatching(Database& database, const Filter& filter);

} // namespace perigist
