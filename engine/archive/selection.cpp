#include "archive/selection.h"

#include "archive/document_reader.h"
#include "archive/matching.h"
#include "archive/packing.h"

#include <absl/container/flat_hash_map.h>
#include <boost/sort/pdqsort/pdqsort.hpp>

#include <algorithm>
#include <ranges>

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

/// Leaves the smallest so many, in any order.
void keepSmallest(std::vector<std::uint64_t>& numbers, std::int64_t count) {
    if (count < std::ssize(numbers)) {
        std::ranges::nth_element(numbers, numbers.begin() + count);
        numbers.resize(count);
    }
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
    : database_(&database), profiles_(&profiles), filter_(std::move(filter)), wanted_(profiles) {
    if (filter_.undated && filter_.period) {
        throw Error(Fault::UndatedWithPeriod);
    }
    for (const ProfileId id : matchingProfiles(profiles, filter_)) {
        wanted_[id] = 1;
    }
    keys_ = matchingKeys(database, profiles, filter_);
    if (keys_) {
        ranges_ = keys_->ranges(cardsPerDrawer);
    }
}

Selection Selection::during(Period period) const {
    Selection other = *this;
    other.filter_.period = period;
    other.filter_.undated = false;
    return other;
}

Census Selection::census() const {
    Census census;
    ByProfile<std::array<std::int64_t, 2>> counts(*profiles_);
    forEachAtAnyTime([&, days = days()](DocumentKey /*key*/, Card card) {
        const Date date = card.date();
        const bool isWithin = days.contains(date);
        ++counts[card.profile()][isWithin ? 0 : 1];
        if (date.first == undatedDay) {
            ++census.undated;
        } else if (!date.isDay() && !isWithin && date.first <= days.to && date.last >= days.from) {
            ++census.overlapping;
        }
    });
    for (const auto& [id, profile] : *profiles_) {
        const auto [within, outside] = counts[id];
        if (within > 0) {
            census.matching.emplace_hint(census.matching.end(), id, within);
        }
        if (outside > 0 && filter_.period) {
            census.otherTimes.emplace_hint(census.otherTimes.end(), id, outside);
        }
    }
    return census;
}

std::vector<std::pair<std::string, std::int64_t>> Selection::countByField(const std::string& name,
                                                                          std::size_t most) const {
    constexpr DocumentKey keysWorthASeek = 8;
    const KeySet keys = keySet();
    absl::flat_hash_map<Hash, std::pair<std::string, std::int64_t>> values;
    for (const auto [first, last] : keys.ranges(keysWorthASeek)) {
        for (Rows rows = database_->query(
                 "SELECT document, key, value FROM fields WHERE document BETWEEN ? AND ? AND name = ? COLLATE NOCASE",
                 {first, last, name});
             rows.next();) {
            if (keys.contains(rows.number(0))) {
                auto& [spelling, documents] = values[rows.number<Hash>(1)];
                if (documents++ == 0 || rows.bytes(2) < spelling) {
                    spelling = rows.bytes(2);
                }
            }
        }
    }
    std::vector<std::pair<std::string, std::int64_t>> counts(std::min(values.size(), most));
    std::ranges::partial_sort_copy(values | std::views::values, counts, [](const auto& one, const auto& other) {
        return std::tie(other.second, one.first) < std::tie(one.second, other.first);
    });
    return counts;
}

KeyPage Selection::page(std::int64_t offset, std::int64_t limit) const {
    constexpr unsigned keyBits = 33;
    constexpr std::int64_t slack = 1024;
    const std::int64_t end = limit < 0 ? std::int64_t{1} << keyBits : offset + limit;
    KeyPage page;
    std::vector<std::uint64_t> places; // Each has a date above a key.
    std::uint64_t beyondPage = std::numeric_limits<std::uint64_t>::max();
    forEach([&](DocumentKey key, Card card) {
        ++page.matches;
        const std::uint64_t place = std::uint64_t{card.dateRank()} << keyBits | static_cast<std::uint64_t>(key);
        if (place < beyondPage) {
            places.push_back(place);
            if (std::ssize(places) > (2 * end) + slack) {
                keepSmallest(places, end + 1);
                beyondPage = std::ranges::max(places);
            }
        }
    });
    keepSmallest(places, end);
    const auto first = places.begin() + std::min(offset, std::ssize(places));
    if (offset > 0) {
        std::ranges::nth_element(places, first);
    }
    boost::sort::pdqsort_branchless(first, places.end());
    page.keys.reserve(places.end() - first);
    std::transform(first, places.end(), std::back_inserter(page.keys),
                   [](std::uint64_t place) { return static_cast<DocumentKey>(place % (std::uint64_t{1} << keyBits)); });
    return page;
}

KeySet Selection::keySet() const {
    KeySet keys(lastDocumentKey(*database_));
    forEach([&](DocumentKey key, Card /*card*/) { keys.insert(key); });
    return keys;
}

SummarySample Selection::sample(double share, Part part) const {
    std::vector<std::tuple<std::int64_t, DocumentKey, Summary>> found;
    const auto read = [&](DocumentKey key) {
        Rows rows = database_->query("SELECT fingerprint, iif(state < ?, reviews.summary, analyses.summary), intents, "
                                     "verdict FROM documents CROSS JOIN analyses ON analyses.document = id "
                                     "LEFT JOIN reviews ON reviews.document = id WHERE id = ?",
                                     {std::to_underlying(ReviewState::Stale), key});
        if (rows.next() &&
            (rows.number(3) != std::to_underlying(ReviewState::Flagged) || filter_.review == ReviewState::Flagged)) {
            found.emplace_back(rows.number(0), key, unpackSummary(rows.bytes(1)));
            if (!filter_.intents.empty() && filter_.review != ReviewState::Approved) {
                useCarriers(unpackIntents(rows.bytes(2)), filter_.intents, std::get<Summary>(found.back()));
            }
        }
    };
    const auto isInPart = [part](bool isAlike, bool isWithin) {
        return part == Part::OtherTimes ? isAlike && !isWithin : (isAlike && isWithin) == (part == Part::Matching);
    };
    for (const KeyRange range : part == Part::Rest ? std::vector{KeyRange()} : ranges_) {
        forEachCard(*database_, range, [&, days = days()](DocumentKey key, Card card) {
            if (card.isDrawn(share) && isInPart(matchesAtAnyTime(key, card), days.contains(card.date()))) {
                read(key);
            }
        });
    }
    std::ranges::sort(found, {}, [](const auto& one) { return std::get<0>(one); });
    SummarySample sample;
    for (auto& [fingerprint, key, summary] : found) {
        sample.keys.push_back(key);
        sample.summaries.push_back(std::move(summary));
    }
    return sample;
}

Period Selection::days() const {
    return filter_.period.value_or(Period{filter_.undated ? undatedDay : earliestDay, undatedDay});
}

std::vector<DocumentKey> keysMatching(Database& database, const Filter& filter) {
    const Transaction transaction(database, Transaction::Kind::Read);
    const Profiles profiles = readProfiles(database);
    return Selection(database, profiles, filter).page(0, -1).keys;
}

} // namespace perigist
