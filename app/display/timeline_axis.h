#pragma once

#include "dates/date.h"

#include <QString>

#include <vector>

namespace perigist {

struct Tick {
    Day day = 0;
    QString label;
};

/// At most about `room` evenly spaced starts of days, months or years within a span.
[[nodiscard]] std::vector<Tick> ticksFor(Period span, int room);

/// A round number, not under `count`, whose half is a whole number too.
[[nodiscard]] double roundedUp(double count);

} // namespace perigist
