#pragma once

#include "jobs/job_runner.h"
#include "open_archive.h"

namespace perigist::desktop {

void startImport(JobRunner& runner, const OpenArchive& archive, const QStringList& paths);
void startTraining(JobRunner& runner, const OpenArchive& archive, const QStringList& paths);
void startReanalysis(JobRunner& runner, const OpenArchive& archive);
void startSample(JobRunner& runner, const OpenArchive& archive);

} // namespace perigist::desktop
