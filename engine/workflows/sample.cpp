#include "workflows/sample.h"

#include "platform/platform.h"
#include "workflows/explorer.h"
#include "workflows/import.h"
#include "workflows/train.h"

namespace perigist {

std::filesystem::path sampleArchivePath() {
    return platform::userDataFolder() / "sample.sqlite";
}

void buildSample(const Engine& engine, const std::filesystem::path& archive, const JobControl& control) {
    const std::filesystem::path sample = engine.dataFolder() / "sample";
    if (archive != sampleArchivePath() && std::filesystem::exists(archive) && !std::filesystem::is_empty(archive)) {
        Explorer explorer(engine, archive);
        const auto isOwn = [&](const std::string& name) { return !isWithinRoot(name, canonicalPath(sample.string())); };
        if (std::ranges::any_of(explorer.sources(), isOwn, &Source::name) ||
            std::ranges::any_of(explorer.classes().sources, isOwn, &ExampleSource::path)) {
            throw Error(Fault::FileExists, {archive.string()});
        }
    }
    train(engine, archive, {.paths = {(sample / "classes").string()}}, control);
    importPaths(engine, archive, {.paths = {(sample / "documents").string()}}, control);
}

} // namespace perigist
