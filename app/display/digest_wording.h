#pragma once

// What a digest or a comparison says in words, in the window and in reports alike.

#include "workflows/comparison.h"
#include "workflows/digest.h"

#include <QStringList>

namespace perigist {

[[nodiscard]] QString describe(Period period);
[[nodiscard]] QString describe(CueDomain domain);
[[nodiscard]] QString describe(ReviewState state);

/// The empty name is Unclassified.
[[nodiscard]] QString classText(const std::string& name);
/// Empty if nothing stands out.
[[nodiscard]] QString standoutsText(const BreakdownShifts& standouts);
/// Empty if there are none.
[[nodiscard]] QString echoesText(const DigestSentence& sentence, bool sampled);
/// These two are empty if there are no such documents.
[[nodiscard]] QString overlappingText(const Digest& digest);
[[nodiscard]] QString staleText(const Digest& digest);
/// Why a digest of some documents has no sentence.
[[nodiscard]] QString silenceText(const Digest& digest);
/// What the sentences were chosen from, and with which cue dictionary.
[[nodiscard]] QString methodText(const Digest& digest);
[[nodiscard]] QString baselineText(const Comparison& comparison);
/// "▲ was 4 %". Only a significant change has an arrow.
[[nodiscard]] QString changeText(const Shift& shift);

struct FilterPart {
    QString text;
    Filter without;
};

/// All but the period and the query.
[[nodiscard]] std::vector<FilterPart> partsOf(const Filter& filter);

} // namespace perigist
