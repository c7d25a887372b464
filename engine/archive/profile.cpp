#include "archive/profile.h"

#include "archive/packing.h"

namespace perigist {
namespace {

constexpr std::string_view selectProfiles =
    "SELECT id, language, labels, intents, analysis_version, token_version, classifier_version FROM profiles "
    "WHERE id BETWEEN ? AND ?";

Profile profileIn(const Rows& row) {
    return {row.text(1),
            unpackNames(row.bytes(2)),
            unpackNames(row.bytes(3)),
            {row.number<Hash>(4), row.number<Hash>(5), row.number<Hash>(6)},
            !row.isNull(3)};
}

} // namespace

Profiles readProfiles(Database& database) {
    Profiles profiles;
    for (Rows rows = database.query(selectProfiles, {0, std::numeric_limits<ProfileId>::max()}); rows.next();) {
        profiles.emplace_hint(profiles.end(), rows.number(0), profileIn(rows));
    }
    return profiles;
}

Profile readProfile(Database& database, ProfileId id) {
    Rows rows = database.query(selectProfiles, {id, id});
    if (!rows.next()) {
        throw Error(Fault::DamagedData);
    }
    return profileIn(rows);
}

ProfileId storeProfile(Database& database, const Profile& profile) {
    const std::string labels = packNames(profile.labels);
    const std::string intents = packNames(profile.intents);
    const auto [analysis, tokens, classifier] = profile.versions;
    const std::initializer_list<Value> values{profile.language, labels, profile.judged ? Value(intents) : nullptr,
                                              analysis,         tokens, classifier};
    const ProfileId known =
        database.number("SELECT id FROM profiles WHERE (language, labels, intents, analysis_version, token_version, "
                        "classifier_version) IS (?, ?, ?, ?, ?, ?)",
                        values);
    return known != 0 ? known : database.insert("INSERT INTO profiles VALUES(NULL, ?, ?, ?, ?, ?, ?)", values);
}

void removeUnusedProfiles(Database& database) {
    database.execute("DELETE FROM profiles WHERE id NOT IN (SELECT profile FROM documents)");
}

} // namespace perigist
