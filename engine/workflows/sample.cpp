#include "workflows/sample.h"

#include "platform/platform.h"
#include "workflows/import.h"
#include "workflows/train.h"

namespace perigist {

std::filesystem::path sampleArchivePath() {
    return platform::userDataFolder() / "sample.sqlite";
}

void buildSample(const Engine& engine, const std::filesystem::path& archive, const JobControl& control) {
    const std::filesystem::path sample = engine.dataFolder() / "sample";
    train(engine, archive, {.paths = {(sample / "classes").string()}}, control);
    importPaths(engine, archive, {.paths = {(sample / "documents").string()}}, control);
}

} // namespace perigist
