#include "timeline_axis.h"

#include "wording.h"

#include <QLocale>

#include <algorithm>

namespace perigist {

std::vector<Tick> ticksFor(Period span, int room) {
    constexpr int daysPerMonth = 30;
    const int daysPerTick = ((span.to - span.from) / std::max(room, 1)) + 1;
    std::vector<Tick> ticks;
    if (daysPerTick <= daysPerMonth / 2) {
        for (Day day = span.from; day <= span.to; day += daysPerTick) {
            ticks.push_back({day, describe(Date{day, day})});
        }
        return ticks;
    }
    constexpr std::array steps{1, 2, 3, 6, 12, 24, 60, 120, 240, 600, 1200, 6000, 24'000};
    const int months =
        *std::find_if(steps.begin(), steps.end() - 1, [&](int step) { return step * daysPerMonth >= daysPerTick; });
    const QDate first = toQDate(span.from);
    for (int month = ((first.year() * 12) + first.month() - 1) / months * months;; month += months) {
        const QDate date(std::max(month / 12, 1), (month % 12) + 1, 1);
        if (toDay(date) > span.to) {
            return ticks;
        }
        if (date >= first) {
            ticks.push_back({toDay(date), QLocale().toString(date, months < 12 ? "MMM yyyy" : "yyyy")});
        }
    }
}

double roundedUp(double count) {
    for (std::int64_t scale = 1;; scale *= 10) {
        for (const int step : {2, 4, 6, 8, 10, 12, 16}) {
            if (const auto round = static_cast<double>(step * scale); round >= count) {
                return round;
            }
        }
    }
}

} // namespace perigist
