#pragma once

// Greetings and signatures, in English, French, German, Spanish and Italian.

#include "mail/line.h"

namespace perigist::reader::mail {

/// How many bytes at the start of a mail's first line are a greeting, with its comma.
[[nodiscard]] std::size_t greetingLength(std::string_view line);

/// Marks sign-offs with the name and contact lines under them, "-- " signatures and "Sent from my phone".
void markSignatures(std::span<Line> lines);

} // namespace perigist::reader::mail
