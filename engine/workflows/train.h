#pragma once

#include "core/job_control.h"
#include "workflows/engine.h"

#include <optional>

namespace perigist {

/// A setting that is not given stays as it was in the last training.
struct TrainRequest {
    std::vector<std::string> paths;
    std::optional<std::string> method;
    std::optional<int> ngrams;
    std::optional<std::string> garbageClass;
    ReadOptions options;
};

struct ClassSize {
    std::string name;
    std::int64_t examples = 0;
};

struct TrainReport {
    std::int64_t examples = 0; ///< In the archive now, each text once.
    std::vector<ClassSize> classes;
    std::string method;
    std::int64_t reclassified = 0;
};

/// Replaces the examples of the given paths, builds the classifier from all examples, and reclassifies the archive.
/// If it fails or is stopped before the last step, the old examples and classifier stay.
TrainReport train(const Engine& engine, const std::filesystem::path& archive, const TrainRequest& request,
                  const JobControl& control);

} // namespace perigist
