#include "archive/job_lock.h"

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
    if (error == std::errc::permission_denied || error == std::errc::read_only_file_system) {
        throw Error(Fault::ArchiveReadOnly, {archive.string()});
    }
    throw Error(Fault::ArchiveUnusable, {archive.string(), error.message()});
}

void removeJobLock(const std::filesystem::path& archive) {
    std::error_code ignored;
    std::filesystem::remove(archive.string() + lockSuffix, ignored);
}

} // namespace perigist
