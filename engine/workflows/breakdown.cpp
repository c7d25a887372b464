#include "workflows/breakdown.h"

#include "core/class_name.h"

#include <algorithm>

namespace perigist {
namespace {

using Counts = std::map<std::string, std::int64_t, std::less<>>;

/// Sorts by the count and name of each ancestor in turn, and then of the class itself.
std::vector<NamedCount> inTreeOrder(const Counts& counts) {
    using Path = std::vector<std::pair<std::int64_t, std::string_view>>;
    std::vector<Path> paths;
    for (const auto& [name, documents] : counts) {
        Path& path = paths.emplace_back();
        for (std::string_view step = name; !step.empty(); step = parentClass(step)) {
            path.emplace_back(-counts.find(step)->second, step);
        }
        std::ranges::reverse(path);
    }
    std::ranges::sort(paths);
    std::vector<NamedCount> ordered;
    ordered.reserve(paths.size());
    for (const Path& path : paths) {
        ordered.push_back({std::string(path.back().second), -path.back().first});
    }
    return ordered;
}

} // namespace

Breakdown breakDown(const Tally& tally, const Profiles& profiles, const Versions& current) {
    Breakdown breakdown;
    Counts classes;
    Counts intents;
    for (const auto& [id, documents] : tally) {
        const Profile& profile = profiles.at(id);
        breakdown.documents += documents;
        breakdown.unclassified += profile.labels.empty() ? documents : 0;
        breakdown.unjudged += profile.judged ? 0 : documents;
        breakdown.stale += profile.versions == current ? 0 : documents;
        for (const std::string& name : withAncestors(profile.labels)) {
            classes[name] += documents;
        }
        for (const std::string& name : profile.intents) {
            intents[name] += documents;
        }
    }
    breakdown.classes = inTreeOrder(classes);
    breakdown.intents = inTreeOrder(intents);
    return breakdown;
}

std::vector<NamedCount> countLanguages(const Tally& tally, const Profiles& profiles) {
    Counts languages;
    for (const auto& [id, documents] : tally) {
        languages[profiles.at(id).language] += documents;
    }
    return inTreeOrder(languages);
}

} // namespace perigist
