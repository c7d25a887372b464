#include "bars.h"

#include "core/class_name.h"
#include "digest_wording.h"
#include "wording.h"

#include <algorithm>

namespace perigist {

std::vector<Shift> asShifts(const std::vector<NamedCount>& counts, std::int64_t documents) {
    std::vector<Shift> shifts;
    shifts.reserve(counts.size());
    for (const NamedCount& one : counts) {
        shifts.push_back({one.name, {one.documents, documents}});
    }
    return shifts;
}

BreakdownShifts asShifts(const Breakdown& counts) {
    BreakdownShifts shifts{asShifts(counts.classes, counts.documents), asShifts(counts.intents, counts.documents)};
    if (counts.unclassified > 0) {
        shifts.classes.push_back({{}, {counts.unclassified, counts.documents}});
    }
    return shifts;
}

std::vector<Bar> barsOf(const std::vector<Shift>& shifts, const QColor& color) {
    double most = std::numeric_limits<double>::min();
    for (const Shift& one : shifts) {
        most = std::max({most, one.now.share(), one.before.share()});
    }
    std::vector<Bar> bars;
    bars.reserve(shifts.size());
    for (const Shift& one : shifts) {
        const bool paired = one.before.whole > 0;
        bars.push_back({.key = toQString(one.name),
                        .name = toQString(one.name),
                        .length = one.now.share() / most,
                        .count = numberText(one.now.part),
                        .share = (paired ? finePercentText : percentText)(one.now.share()),
                        .color = color,
                        .lengthBefore = paired ? std::optional(one.before.share() / most) : std::nullopt,
                        .change = paired ? changeText(one) : QString()});
    }
    return bars;
}

std::vector<Bar> classBars(std::vector<Shift> classes, const ClassColors& colors) {
    if (!classes.empty() && classes.back().name.empty()) {
        const auto sizeOf = [](const Shift& one) { return one.now.part + one.before.part; };
        const auto isSmaller = [&](const Shift& one) {
            return parentClass(one.name).empty() && sizeOf(one) < sizeOf(classes.back());
        };
        std::rotate(std::find_if(classes.begin(), classes.end() - 1, isSmaller), classes.end() - 1, classes.end());
    }
    std::vector<Bar> bars = barsOf(classes, {});
    for (std::size_t index = 0; index < bars.size(); ++index) {
        const std::string& name = classes[index].name;
        bars[index].name = classText(std::string(shortClassName(name)));
        bars[index].depth = static_cast<int>(std::ranges::count(name, '/'));
        bars[index].color = colors.of(name);
    }
    return bars;
}

std::vector<Bar> intentBars(const std::vector<Shift>& intents) {
    std::vector<Bar> bars = barsOf(intents, {});
    for (std::size_t index = 0; index < bars.size(); ++index) {
        bars[index].name = intentText(intents[index].name);
        bars[index].color = intentColor(intents[index].name);
    }
    return bars;
}

} // namespace perigist
