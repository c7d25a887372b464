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

} // namespace

Timeline makeTimeline(const Selection& selection, const Profiles& profiles, Period span) {
    Timeline timeline{.step = stepFor(span)};
    const std::vector<DatedCount> counts = selection.countByDate(timeline.step >= Timeline::Step::Months);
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
        timeline.bins.push_back({{bin.first, bin.last}, std::vector<double>(columns.size())});
    }
    for (const auto& [date, profile, documents] : counts) {
        const std::size_t column = columns[topClassOf(profiles.at(profile))];
        const double perDay = static_cast<double>(documents) / (date.last - date.first + 1);
        auto bin = std::ranges::lower_bound(timeline.bins, date.first, {},
                                            [](const Timeline::Bin& one) { return one.period.to; });
        for (; bin != timeline.bins.end() && bin->period.from <= date.last; ++bin) {
            bin->documents[column] +=
                perDay * (std::min(date.last, bin->period.to) - std::max(date.first, bin->period.from) + 1);
        }
    }
    return timeline;
}

} // namespace perigist
