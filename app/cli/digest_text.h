#pragma once

#include "invocation.h"
#include "workflows/explorer.h"

namespace perigist::cli {

/// A digest for people: counts, bars, keywords, and sentences with their sources.
[[nodiscard]] std::string digestText(const Digest& digest, const std::vector<NamedCount>& byField,
                                     const Invocation& invocation, std::size_t width);

/// " from 1987-10-01 to 1987-10-31", or nothing for any time.
[[nodiscard]] std::string periodText(const Filter& filter);

/// "Found 12 cue words of the business dictionary."
[[nodiscard]] std::string cuesText(CueDomain domain, std::uint32_t found);

[[nodiscard]] std::string dateText(const std::optional<Date>& date);

} // namespace perigist::cli
