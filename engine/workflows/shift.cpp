#include "workflows/shift.h"

namespace perigist {

BreakdownShifts shiftsBetween(const Tally& now, const Tally& before, const Profiles& profiles) {
    Tally both = now;
    for (const auto& [profile, documents] : before) {
        both[profile] += documents;
    }
    const Breakdown together = breakDown(both, profiles, {});
    const Breakdown current = breakDown(now, profiles, {});
    const auto shiftOf = [&](const std::string& name, std::int64_t inBoth, std::int64_t inCurrent) {
        return Shift{
            name, {inCurrent, current.documents}, {inBoth - inCurrent, together.documents - current.documents}};
    };
    const auto pairUp = [&](std::vector<NamedCount> Breakdown::* list) {
        std::map<std::string_view, std::int64_t> counts;
        for (const NamedCount& one : current.*list) {
            counts[one.name] = one.documents;
        }
        std::vector<Shift> shifts;
        for (const NamedCount& one : together.*list) {
            shifts.push_back(shiftOf(one.name, one.documents, counts[one.name]));
        }
        return shifts;
    };
    BreakdownShifts shifts{pairUp(&Breakdown::classes), pairUp(&Breakdown::intents)};
    if (together.unclassified > 0) {
        shifts.classes.push_back(shiftOf({}, together.unclassified, current.unclassified));
    }
    return shifts;
}

} // namespace perigist
