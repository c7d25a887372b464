#include "dates/presets.h"

namespace perigist {

Period periodOf(Preset preset, Day today) {
    const Day monday = today - ((today - earliestDay) % 7); // The earliest day was a Monday.
    const Period month{Date::monthOf(today).first, Date::monthOf(today).last};
    const Period year{Date::yearOf(today).first, Date::yearOf(today).last};
    Period quarter{year.from, Period{year.from, year.from}.monthsLater(3).from - 1};
    while (quarter.to < today) {
        quarter = quarter.stepped(1);
    }
    switch (preset) {
    case Preset::LastSevenDays:
        return {today - 6, today};
    case Preset::LastThirtyDays:
        return {today - 29, today};
    case Preset::LastWeek:
        return {monday - 7, monday - 1};
    case Preset::ThisMonth:
    case Preset::LastMonth:
        return month.stepped(preset == Preset::ThisMonth ? 0 : -1);
    case Preset::ThisQuarter:
    case Preset::LastQuarter:
        return quarter.stepped(preset == Preset::ThisQuarter ? 0 : -1);
    case Preset::ThisYear:
    case Preset::LastYear:
        break;
    }
    return year.stepped(preset == Preset::ThisYear ? 0 : -1);
}

} // namespace perigist
