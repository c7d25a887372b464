#include "archive/matching.h"

#include "archive/document_reader.h"
#include "archive/packing.h"
#include "archive/search_query.h"
#include "archive/source_store.h"
#include "core/class_name.h"
#include "core/strings.h"

#include <algorithm>
#include <set>

namespace perigist {
namespace {

std::string matchExpressionOf(const std::string& query, const Profiles& profiles) {
    std::set<Language> languages{Language::English};
    for (const auto& [id, profile] : profiles) {
        languages.insert(languageOf(profile.language));
    }
    return toMatchExpression(query, std::vector(languages.begin(), languages.end()));
}

} // namespace

std::vector<ProfileId> matchingProfiles(const Profiles& profiles, const Filter& filter) {
    const auto isIn = [](const Profile& profile, const std::string& name) {
        return std::ranges::any_of(profile.labels,
                                   [&](const std::string& label) { return isWithinClass(label, name); });
    };
    const auto standsForNone = [&](const std::string& name) { // Unless a class has that very name.
        return meansUnclassified(name) &&
               std::ranges::none_of(profiles, [&](const auto& one) { return isIn(one.second, name); });
    };
    std::vector<std::string> classes = filter.classes;
    const bool unclassified = std::erase_if(classes, standsForNone) > 0 || filter.unclassified;
    std::vector<ProfileId> ids;
    for (const auto& [id, profile] : profiles) {
        const auto hasClass = [&](const std::string& name) { return isIn(profile, name); };
        const auto hasIntent = [&](const std::string& name) { return std::ranges::contains(profile.intents, name); };
        if (std::ranges::all_of(classes, hasClass) && std::ranges::all_of(filter.intents, hasIntent) &&
            (!unclassified || profile.labels.empty()) &&
            (filter.language.empty() || profile.language == filter.language)) {
            ids.push_back(id);
        }
    }
    return ids;
}

std::optional<KeySet> matchingKeys(Database& database, const Profiles& profiles, const Filter& filter) {
    const KeySet none(lastDocumentKey(database));
    std::vector<KeySet> parts;
    const auto addRows = [&](std::string_view sql, std::initializer_list<Value> values) {
        parts.emplace_back(none).insert(database.query(sql, values));
    };
    const auto addKeys = [&](std::span<const DocumentKey> keys) {
        KeySet& part = parts.emplace_back(none);
        std::ranges::for_each(keys, [&](DocumentKey key) { part.insert(key); });
    };

    if (!trimmed(filter.query).empty()) {
        addRows("SELECT rowid FROM search WHERE search MATCH ?", {matchExpressionOf(filter.query, profiles)});
    }
    if (!filter.folder.empty()) {
        const auto [from, to] = boundsBelow(filter.folder);
        addRows("SELECT document FROM files CROSS JOIN locations ON file = files.id "
                "WHERE path = ? OR (path >= ? AND path < ?)",
                {filter.folder, from, to});
    }
    if (!filter.source.empty()) {
        addRows("SELECT document FROM files CROSS JOIN locations ON file = files.id WHERE source = ?",
                {SourceStore(database).named(filter.source).id});
    }
    if (!filter.ids.empty()) {
        addKeys(documentsWithIds(database, filter.ids));
    }
    if (!filter.keys.empty()) {
        addKeys(filter.keys);
    }
    for (const Field& field : filter.fields) {
        addRows("SELECT document FROM fields WHERE key = ?", {fieldKey(field)});
    }
    if (filter.review == ReviewState::Unreviewed) {
        addRows("SELECT document FROM reviews WHERE state > 0", {});
        parts.back().invert();
    } else if (filter.review) {
        addRows("SELECT document FROM reviews WHERE state = ?", {std::to_underlying(*filter.review)});
    }

    return std::ranges::fold_left_first(parts, [](KeySet all, const KeySet& part) {
        all.intersect(part);
        return all;
    });
}

std::pair<std::int64_t, std::int64_t> countHits(Database& database, const Profiles& profiles, const std::string& query,
                                                const KeySet& one, const KeySet& other) {
    // Documents mostly arrive by date, so that the keys of a period lie together.
    const KeyRange bounds = one.bounds();
    const KeyRange otherBounds = other.bounds();
    std::pair<std::int64_t, std::int64_t> hits;
    for (Rows rows = database.query("SELECT rowid FROM search WHERE search MATCH ? AND rowid BETWEEN ? AND ?",
                                    {matchExpressionOf(query, profiles), std::min(bounds.first, otherBounds.first),
                                     std::max(bounds.last, otherBounds.last)});
         rows.next();) {
        const DocumentKey key = rows.number(0);
        hits.first += one.contains(key) ? 1 : 0;
        hits.second += other.contains(key) ? 1 : 0;
    }
    return hits;
}

} // namespace perigist
