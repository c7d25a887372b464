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
/// so a test of class, intent and language is made once for each, and not for each document.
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

/// A value for each profile, in a table that is quick enough to ask for every document.
template <typename T>
class ByProfile {
public:
    explicit ByProfile(const Profiles& profiles)
        : first_(profiles.empty() ? 0 : profiles.begin()->first),
          values_(profiles.empty() ? 0 : profiles.rbegin()->first - first_ + 1) {}

    /// Throws DamagedData beyond the profiles' ids.
    [[nodiscard]] auto& operator[](this auto& self, ProfileId id) {
        const auto place = static_cast<std::size_t>(id - self.first_);
        if (place >= self.values_.size()) {
            throw Error(Fault::DamagedData);
        }
        return self.values_[place];
    }

private:
    ProfileId first_;
    std::vector<T> values_;
};

[[nodiscard]] Profiles readProfiles(Database& database);
[[nodiscard]] Profile readProfile(Database& database, ProfileId id);
/// Adds the profile if it is new.
[[nodiscard]] ProfileId storeProfile(Database& database, const Profile& profile);
void removeUnusedProfiles(Database& database);

} // namespace perigist
