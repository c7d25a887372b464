#include "workflows/watch.h"

#include "workflows/import_plan.h"

namespace perigist {

FolderWatcher::FolderWatcher(const std::filesystem::path& archive) : archive_(canonicalPath(archive.string())) {}

std::vector<std::string> FolderWatcher::changedAmong(std::span<const Source> sources, const std::stop_token& stop) {
    constexpr int pausePerLook = 20;
    constexpr std::chrono::milliseconds shortestPause(1000);
    const auto start = std::chrono::steady_clock::now();
    std::map<SourceId, Hash> now;
    std::vector<std::string> changed;
    for (const Source& source : sources) {
        Hash& listing = now[source.id];
        const std::vector<InputRoot> roots = rootsOf(source.roots, source.options);
        for (const InputFile& file : findInputFiles(roots, {stop}, archive_).files) {
            if (isSettled(file)) {
                listing = hashBytes(file.path, chainHash(chainHash(listing, file.size), file.modified));
            }
        }
        if (const auto before = seen_.find(source.id); before == seen_.end() || before->second != listing) {
            changed.push_back(source.name);
        }
    }
    seen_ = std::move(now);
    const auto took = std::chrono::ceil<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start);
    pause_ = std::max(shortestPause, pausePerLook * took);
    return changed;
}

void setWatched(const std::filesystem::path& archive, const std::string& source, bool watched) {
    Database database(archive, Database::IfMissing::Fail);
    SourceStore store(database);
    store.setWatched(store.named(source).id, watched);
}

} // namespace perigist
