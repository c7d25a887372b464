#include "archive/job_lock.h"
#include "archive/database.h"

#include <chrono>
#include <thread>

namespace perigist {
namespace {

constexpr const char* lockSuffix = "-job";

} // namespace

std::unique_ptr<platform::FileLock> lockForJob(const std::filesystem::path& archive, const JobControl& control) {
    constexpr std::chrono::milliseconds pause(50);
    std::error_code error;
    const std::string path = std::filesystem::canonical(archive, error).string() + lockSuffix;
    while (!error) {
        if (auto lock = platform::FileLock::tryAcquire(path, error)) {
            return lock;
        }
        control.throwIfStopped();
        control.report({Stage::Waiting});
        std::this_thread::sleep_for(pause);
    }
    throwArchiveError(archive, error);
}

} // namespace perigist
