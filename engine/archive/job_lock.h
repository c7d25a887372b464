#pragma once

#include "core/job_control.h"
#include "platform/platform.h"

#include <filesystem>
#include <memory>

namespace perigist {

/// Waits until no other import, training or re-analysis runs on the archive, in any process. Throws Cancelled.
[[nodiscard]] std::unique_ptr<platform::FileLock> lockForJob(const std::filesystem::path& archive,
                                                             const JobControl& control);

} // namespace perigist
