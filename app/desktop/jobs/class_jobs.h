#pragma once

#include "jobs/job_runner.h"
#include "open_archive.h"
#include "workflows/class_edits.h"
#include "workflows/method_bench.h"

namespace perigist::desktop {

void startPreview(JobRunner& runner, const OpenArchive& archive, const std::vector<std::string>& paths,
                  const std::function<void(const ClassSizes&)>& show);
void startTraining(JobRunner& runner, const OpenArchive& archive, const TrainRequest& request);
void startClassChange(JobRunner& runner, const OpenArchive& archive, const ClassChange& change);
void startBanChange(JobRunner& runner, const OpenArchive& archive, const SettingChanges& changes);
void startClassExport(JobRunner& runner, const OpenArchive& archive, const std::filesystem::path& file);
/// The archive keeps the result.
void startEvaluation(JobRunner& runner, const OpenArchive& archive);
void startComparison(JobRunner& runner, const OpenArchive& archive, const BenchRequest& request,
                     const std::function<void(const BenchReport&)>& show);

} // namespace perigist::desktop
