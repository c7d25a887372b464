#pragma once

#include "archive/source_store.h"

#include <chrono>
#include <filesystem>

namespace perigist {

/// Finds out which sources have changed, by looking through their folders. That works on every file system, also on
/// network drives that send no change events, and it writes nothing.
class FolderWatcher {
public:
    explicit FolderWatcher(const std::filesystem::path& archive);

    /// The names of the sources whose settled files differ from the last look; at first, all. Throws Cancelled.
    [[nodiscard]] std::vector<std::string> changedAmong(std::span<const Source> sources, const std::stop_token& stop);

    /// How long to wait for the next look, so that watching takes a twentieth of one core at most.
    [[nodiscard]] std::chrono::milliseconds pause() const { return pause_; }

private:
    std::string archive_;
    std::map<SourceId, Hash> seen_;
    std::chrono::milliseconds pause_{};
};

void setWatched(const std::filesystem::path& archive, const std::string& source, bool watched);

} // namespace perigist
