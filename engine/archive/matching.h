#pragma once

// What matches the parts of a filter other than its period.

#include "archive/filter.h"
#include "archive/key_set.h"
#include "archive/profile.h"

namespace perigist {

/// By its classes, intents and language.
[[nodiscard]] std::vector<ProfileId> matchingProfiles(const Profiles& profiles, const Filter& filter);

/// By all the rest. Nothing if the filter has none of that. Throws UnknownName and the query faults.
[[nodiscard]] std::optional<KeySet> matchingKeys(Database& database, const Profiles& profiles, const Filter& filter);

/// How many documents of either set match a query. It reads only the search index.
[[nodiscard]] std::pair<std::int64_t, std::int64_t> countHits(Database& database, const Profiles& profiles,
                                                              const std::string& query, const KeySet& one,
                                                              const KeySet& other);

} // namespace perigist
