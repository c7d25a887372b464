#pragma once

#include "archive/database.h"

#include <map>
#include <string>
#include <vector>

namespace perigist {

/// What made a document's results. They are stale if any of these is not the current one.
struct Versions {
    Hash analysis = 0; ///< Of the analysing code and the dictionaries.
    Hash tokens = 0;   ///< Of the search tokens.
    Hash classifier = 0;

    auto operator<=>(const Versions&) const = default;
};

/// Everything that documents are counted and filtered by, apart from their date. An archive has few distinct ones,
/// so one small table of counts by date and profile answers any mix of class, intent and language exactly.
struct Profile {
    std::string language;
    std::vector<std::string> labels;  ///< Likeliest first.
    std::vector<std::string> intents; ///< Strongest first.
    Versions versions;
    bool judged = true; ///< Whether its intents are known.

    auto operator<=>(const Profile&) const = default;
};

using ProfileId = std::int64_t;
using Profiles = std::map<ProfileId, Profile>;

[[nodiscard]] Profiles readProfiles(Database& database);
[[nodiscard]] Profile readProfile(Database& database, ProfileId id);
/// Adds the profile if it is new.
[[nodiscard]] ProfileId storeProfile(Database& database, const Profile& profile);
void removeUnusedProfiles(Database& database);

} // namespace perigist
