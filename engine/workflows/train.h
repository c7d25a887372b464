#pragma once

#include "core/class_name.h"
#include "formats/input_file.h"
#include "workflows/class_sizes.h"
#include "workflows/engine.h"

#include <optional>

namespace perigist {

/// A setting that is not given stays as it was in the last training.
struct SettingChanges {
    std::optional<std::string> method;
    std::optional<int> ngrams;
    std::optional<std::string> garbageClass;
    std::vector<std::string> ban;
    std::vector<std::string> unban;

    /// Throws UnknownName, EmptyName, or as MethodChoice does.
    [[nodiscard]] TrainingSettings appliedTo(TrainingSettings settings) const;
    bool operator==(const SettingChanges&) const = default;
};

struct TrainRequest {
    std::vector<std::string> paths;
    SettingChanges changes;
    ReadOptions options;
    std::vector<std::string> archives;    ///< To load the examples of. An untrained archive takes their settings too.
    std::vector<std::string> onlyClasses; ///< Of those archives, with their subclasses; by default all.
    std::vector<std::string> forget;      ///< Paths and archives given before, whose examples go.
    std::vector<ClassEdit> edits;
};

struct TrainReport {
    ClassSizes sizes; ///< Of all that the archive now has. None if it is back with the starter topics.
    std::string method;
    std::string recipe;
    std::int64_t reclassified = 0;
};

/// Replaces the examples of the given paths, builds the classifier from all examples, and reclassifies the archive.
/// If it fails or is stopped before the last step, the old examples and classifier stay.
TrainReport train(const Engine& engine, const std::filesystem::path& archive, const TrainRequest& request,
                  const JobControl& control);

/// Whether the classifier cannot take in the corrections or dictionary changes as it is.
[[nodiscard]] bool isTrainingDue(const Engine& engine, Database& database);
/// Then builds it again from the stored examples. The caller holds the job lock.
void retrainIfDue(const Engine& engine, Database& database, const JobControl& control);

/// The classes that training would find under these paths.
[[nodiscard]] ClassSizes previewClasses(const Engine& engine, const std::filesystem::path& archive,
                                        std::span<const InputRoot> paths, const JobControl& control);

} // namespace perigist
