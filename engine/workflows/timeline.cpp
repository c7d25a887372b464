#include "workflows/timeline.h"

#include "archive/matching.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace perigist {
namespace {

Timeline::Step stepFor(Period span) {
    constexpr Day mostDays = 300;
    constexpr Day mostDaysInWeeks = 550;
    constexpr Day mostDaysInMonths = 22 * 365;
    const Day days = span.to - span.from;
    if (days <= mostDaysInWeeks) {
        return days <= mostDays ? Timeline::Step::Days : Timeline::Step::Weeks;
    }
    return days <= mostDaysInMonths ? Timeline::Step::Months : Timeline::Step::Years;
}

Date binAround(Day day, Timeline::Step step) {
    switch (step) {
    case Timeline::Step::Days:
        break;
    case Timeline::Step::Weeks: {
        const Day monday = day - ((day - earliestDay) % 7); // The earliest day was a Monday.
        return {monday, monday + 6};
    }
    case Timeline::Step::Months:
        return Date::monthOf(day);
    case Timeline::Step::Years:
        return Date::yearOf(day);
    }
    return {day, day};
}

std::string_view topClassOf(const Profile& profile) {
    return profile.labels.empty() ? std::string_view()
                                  : std::string_view(profile.labels[0]).substr(0, profile.labels[0].find('/'));
}

/// Adds each match to its column of `documents` in its bins. Returns how many each column got.
std::vector<std::int64_t> spreadOver(std::vector<Timeline::Bin>& bins, const Selection& matches,
                                     const ByProfile<std::uint32_t>& columns) {
    const Day start = bins.front().period.from;
    std::vector<Timeline::Bin*> binOfDay;
    for (Timeline::Bin& bin : bins) {
        binOfDay.resize(bin.period.to - start + 1, &bin);
    }
    const auto binOf = [&](Day day) -> Timeline::Bin& {
        if (day < start || day - start >= std::ssize(binOfDay)) { // A card disagrees with the archive's span.
            throw Error(Fault::DamagedData);
        }
        return *binOfDay[day - start];
    };
    std::vector<std::int64_t> sizes(bins.front().documents.size());
    // Fractions are added last and in order, so that their sums do not depend on the order of import.
    std::map<std::pair<Date, std::uint32_t>, double> monthsAndYears;
    matches.forEach([&](DocumentKey /*key*/, Card card) {
        const Date date = card.date();
        const std::uint32_t column = columns[card.profile()];
        ++sizes[column];
        ++(date.isDay() ? binOf(date.first).documents[column] : monthsAndYears[{date, column}]);
    });
    for (const auto& [place, documents] : monthsAndYears) {
        const auto [date, column] = place;
        for (Day day = date.first; day <= date.last; day = binOf(day).period.to + 1) {
            const Day days = std::min(date.last, binOf(day).period.to) - day + 1;
            binOf(day).documents[column] += documents / (date.last - date.first + 1) * days;
        }
    }
    return sizes;
}

/// Keeps the columns that have documents: the largest first, and Unclassified last.
void orderClasses(Timeline& timeline, const std::vector<std::int64_t>& sizes) {
    std::vector<std::size_t> order = std::views::iota(0UZ, sizes.size()) | std::ranges::to<std::vector>();
    std::erase_if(order, [&](std::size_t column) { return sizes[column] == 0; });
    std::ranges::stable_sort(order, std::greater(),
                             [&](std::size_t column) { return timeline.classes[column].empty() ? 0 : sizes[column]; });
    const auto reorder = [&](auto& columns) {
        columns = order | std::views::transform([&](std::size_t column) { return columns[column]; }) |
                  std::ranges::to<std::vector>();
    };
    reorder(timeline.classes);
    for (Timeline::Bin& bin : timeline.bins) {
        reorder(bin.documents);
    }
}

std::vector<Timeline::Bin> emptyBins(Period span, Period asked, Timeline::Step step, std::size_t columns) {
    std::vector<Timeline::Bin> bins;
    for (Day day = span.from; day <= span.to; day = bins.back().period.to + 1) {
        const Date bin = binAround(day, step);
        bins.push_back({{std::max(bin.first, asked.from), std::min(bin.last, asked.to)}, std::vector<double>(columns)});
    }
    return bins;
}

} // namespace

Timeline makeTimeline(Database& database, const Filter& filter, std::optional<Timeline::Step> step) {
    const std::optional<Period> covered = coveredPeriod(database);
    const Period asked = filter.period.value_or(Period());
    if (!covered || filter.undated || covered->to < asked.from || asked.to < covered->from) {
        return {};
    }
    const Period span{std::max(covered->from, asked.from), std::min(covered->to, asked.to)};
    const Profiles profiles = readProfiles(database);
    const std::vector<ProfileId> possible = matchingProfiles(profiles, filter);
    std::set<std::string_view> classes;
    for (const ProfileId id : possible) {
        classes.insert(topClassOf(profiles.at(id)));
    }
    Timeline timeline{.step = step.value_or(stepFor(span)), .classes = {classes.begin(), classes.end()}};
    ByProfile<std::uint32_t> columns(profiles);
    for (const ProfileId id : possible) {
        const auto column = std::ranges::lower_bound(timeline.classes, topClassOf(profiles.at(id)));
        columns[id] = static_cast<std::uint32_t>(column - timeline.classes.begin());
    }
    timeline.bins = emptyBins(span, asked, timeline.step, classes.size());
    orderClasses(timeline, spreadOver(timeline.bins, Selection(database, profiles, filter).during(asked), columns));

    Filter broad = filter;
    broad.query = {};
    broad.classes = broad.intents = {};
    broad.unclassified = false;
    std::vector<Timeline::Bin> all;
    if (broad != filter) {
        all = emptyBins(span, asked, timeline.step, 1);
        spreadOver(all, Selection(database, profiles, broad).during(asked), ByProfile<std::uint32_t>(profiles));
    }
    for (auto [bin, whole] : std::views::zip(timeline.bins, all.empty() ? timeline.bins : all)) {
        bin.all = whole.total();
    }
    return timeline;
}

} // namespace perigist
