#include "workflows/comparison.h"

#include "archive/matching.h"
#include "archive/review_store.h"
#include "summarize/digest_keywords.h"
#include "workflows/digest.h"

#include <algorithm>

namespace perigist {
namespace {

/// The summaries of each period name this many phrases, which the search index then counts in all documents.
constexpr std::size_t testedPhrases = 40;

std::vector<std::string> phrasesToTest(const SummarySample& now, const SummarySample& before,
                                       const SentenceSet& boilerplate) {
    const auto [here, there] = materialOf(now.summaries, before.summaries, boilerplate);
    std::vector<Theme> themes = findThemes(here, there, testedPhrases);
    for (Theme& theme : findThemes(there, here, testedPhrases)) {
        if (std::ranges::none_of(themes, [&](const Theme& one) { return one.keyword.terms == theme.keyword.terms; })) {
            themes.push_back(std::move(theme));
        }
    }
    std::vector<std::string> phrases;
    std::ranges::transform(themes, std::back_inserter(phrases), [](const Theme& one) { return one.keyword.text; });
    return phrases;
}

} // namespace

Period Baseline::of(Period period) const {
    constexpr int monthsInYear = 12;
    return kind == Kind::Other      ? other
           : kind == Kind::Previous ? period.stepped(-1)
                                    : period.monthsLater(-monthsInYear);
}

Comparison compare(Database& database, const Filter& filter, const Baseline& baseline) {
    const std::optional<Period> span = coveredPeriod(database);
    if (!filter.period || !span) {
        throw Error(Fault::NeedsPeriod);
    }
    const Period period = filter.period->closedBy(*span);
    const Period earlier = baseline.of(period).closedBy(*span);
    if (period.from <= earlier.to && earlier.from <= period.to) {
        throw Error(Fault::OverlappingPeriods);
    }
    const Profiles profiles = readProfiles(database);
    const Selection now = Selection(database, profiles, filter).during(period);
    const Selection before = now.during(earlier);
    const Tally tallyNow = now.tally();
    const Tally tallyBefore = before.tally();
    Comparison comparison{shiftsBetween(tallyNow, tallyBefore, profiles), period, earlier, totalOf(tallyNow),
                          totalOf(tallyBefore)};
    if (comparison.documents == 0 || comparison.documentsBefore == 0) {
        return comparison;
    }

    const KeySet keysNow = now.keySet();
    const KeySet keysBefore = before.keySet();
    std::vector<Shift> shifts;
    for (const std::string& phrase :
         phrasesToTest(sampleOf(now, comparison.documents), sampleOf(before, comparison.documentsBefore),
                       ReviewStore(database).boilerplate())) {
        const auto [hits, hitsBefore] =
            countHits(database, profiles, withPhrase({}, phrase).query, keysNow, keysBefore);
        shifts.push_back({phrase, {hits, comparison.documents}, {hitsBefore, comparison.documentsBefore}});
    }
    std::ranges::stable_sort(shifts, std::greater(), [](const Shift& one) { return std::abs(one.significance()); });
    for (const Shift& shift : shifts) {
        std::vector<Shift>& list = shift.significance() < 0 ? comparison.falling
                                   : shift.before.part > 0  ? comparison.rising
                                                            : comparison.fresh;
        if (shift.isSignificant() && list.size() < shownKeywordCount) {
            list.push_back(shift);
        }
    }
    return comparison;
}

} // namespace perigist
