#pragma once

#include "archive/filter.h"
#include "jobs/job_runner.h"
#include "open_archive.h"
#include "workflows/import.h"

namespace perigist::desktop {

void startImport(JobRunner& runner, const OpenArchive& archive, const QStringList& paths);
void startRescan(JobRunner& runner, const OpenArchive& archive, const RescanRequest& request);
void startRemoval(JobRunner& runner, const OpenArchive& archive, const Filter& filter);
void startSourceRemoval(JobRunner& runner, const OpenArchive& archive, const std::string& source);
void startPurge(JobRunner& runner, const OpenArchive& archive);
void startReanalysis(JobRunner& runner, const OpenArchive& archive);
void startBackup(JobRunner& runner, const OpenArchive& archive, const std::filesystem::path& file);
void startRepair(JobRunner& runner, const OpenArchive& archive);
void startSample(JobRunner& runner, const OpenArchive& archive);

} // namespace perigist::desktop
