#pragma once

#include "jobs/job_runner.h"
#include "open_archive.h"
#include "workflows/class_edits.h"

namespace perigist::desktop {

struct MethodResult {
    std::string method;
    double accuracy = 0;
    double macroF1 = 0;
    double seconds = 0; ///< To train and test one fold.
};

void startPreview(JobRunner& runner, const OpenArchive& archive, const std::vector<std::string>& paths,
                  const std::function<void(const ClassSizes&)>& show);
void startTraining(JobRunner& runner, const OpenArchive& archive, const TrainRequest& request);
void startClassChange(JobRunner& runner, const OpenArchive& archive, const ClassChange& change);
void startBanChange(JobRunner& runner, const OpenArchive& archive, const SettingChanges& changes);
void startClassExport(JobRunner& runner, const OpenArchive& archive, const std::filesystem::path& file);
/// The archive keeps the result.
void startEvaluation(JobRunner& runner, const OpenArchive& archive);
void startComparison(JobRunner& runner, const OpenArchive& archive,
                     const std::function<void(const std::vector<MethodResult>&)>& show);

} // namespace perigist::desktop
