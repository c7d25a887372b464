#include "workflows/timeline.h"

#include <algorithm>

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

/// Gives each bin its part of a count.
template <typename Add>
void spreadOver(std::vector<Timeline::Bin>& bins, const DatedCount& count, const Add& add) {
    const Date date = count.date;
    const double perDay = static_cast<double>(count.documents) / (date.last - date.first + 1);
    auto bin = std::ranges::lower_bound(bins, date.first, {}, [](const Timeline::Bin& one) { return one.period.to; });
    for (; bin != bins.end() && bin->period.from <= date.last; ++bin) {
        add(*bin, perDay * (std::min(date.last, bin->period.to) - std::max(date.first, bin->period.from) + 1));
    }
}

} // namespace

Timeline makeTimeline(Database& database, const Filter& filter, std::optional<Timeline::Step> step) {
    const std::optional<Period> covered = coveredPeriod(database);
    const Period asked = filter.period.value_or(Period());
    if (!covered || filter.undated || covered->to < asked.from || asked.to < covered->from) {
        return {};
    }
    const Period span{std::max(covered->from, asked.from), std::min(covered->to, asked.to)};
    Timeline timeline{.step = step.value_or(stepFor(span))};
    const bool byMonth = timeline.step >= Timeline::Step::Months && Date::monthOf(asked.from).first == asked.from &&
                         Date::monthOf(asked.to).last == asked.to;
    const Profiles profiles = readProfiles(database);
    const auto countsOf = [&](const Filter& some) {
        std::vector<DatedCount> dated = Selection(database, profiles, some).countByDate(byMonth);
        std::erase_if(dated, [&](const DatedCount& one) { return !asked.contains(one.date); });
        return dated;
    };
    const std::vector<DatedCount> counts = countsOf(filter);
    std::map<std::string_view, std::int64_t> sizes;
    for (const DatedCount& count : counts) {
        sizes[topClassOf(profiles.at(count.profile))] += count.documents;
    }
    for (const auto& [name, size] : sizes) {
        timeline.classes.emplace_back(name);
    }
    std::ranges::stable_sort(timeline.classes, std::greater(),
                             [&](const std::string& name) { return name.empty() ? 0 : sizes[name]; });
    std::map<std::string_view, std::size_t> columns;
    for (const std::string& name : timeline.classes) {
        columns.emplace(name, columns.size());
    }

    for (Day day = span.from; day <= span.to; day = timeline.bins.back().period.to + 1) {
        const Date bin = binAround(day, timeline.step);
        timeline.bins.push_back(
            {{std::max(bin.first, asked.from), std::min(bin.last, asked.to)}, std::vector<double>(columns.size())});
    }
    for (const DatedCount& count : counts) {
        const std::size_t column = columns[topClassOf(profiles.at(count.profile))];
        spreadOver(timeline.bins, count, [&](Timeline::Bin& bin, double part) { bin.documents[column] += part; });
    }
    Filter broad = filter;
    broad.query = {};
    broad.classes = broad.intents = {};
    broad.unclassified = false;
    for (const DatedCount& count : broad == filter ? counts : countsOf(broad)) {
        spreadOver(timeline.bins, count, [](Timeline::Bin& bin, double part) { bin.all += part; });
    }
    return timeline;
}

} // namespace perigist
