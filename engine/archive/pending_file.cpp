#include "archive/pending_file.h"

#include "core/error.h"

#include <array>

namespace perigist {
namespace {

/// SQLite would apply a log that another archive has left under the same name.
constexpr std::array partSuffixes{"", "-wal", "-shm", "-journal"};

} // namespace

PendingFile::PendingFile(const std::filesystem::path& name)
    : name_(std::filesystem::absolute(name)), path_(name_.string() + ".perigist-partial") {
    std::error_code error;
    for (const char* suffix : partSuffixes) {
        if (const std::string part = name_.string() + suffix; std::filesystem::exists(part, error)) {
            throw Error(Fault::FileExists, {part});
        }
    }
    std::filesystem::create_directories(name_.parent_path(), error);
    if (!error) {
        lock_ = platform::FileLock::tryAcquire(name_.string() + "-job", error);
    }
    if (!lock_) {
        fail(error ? error : std::make_error_code(std::errc::file_exists));
    }
    removeParts(); // Of a run that was killed.
    platform::createPrivateFile(path_, error);
    if (error) {
        fail(error);
    }
}

PendingFile::~PendingFile() {
    removeParts();
}

void PendingFile::publish() {
    if (std::filesystem::exists(path_.string() + "-wal")) { // Closing moves the log into the file, if there is room.
        fail(std::make_error_code(std::errc::no_space_on_device));
    }
    std::error_code error;
    platform::publishFile(path_, name_, error);
    if (error) {
        fail(error);
    }
}

void PendingFile::fail(std::error_code cause) const {
    if (cause == std::errc::file_exists || cause == std::errc::no_space_on_device) {
        throw Error(cause == std::errc::file_exists ? Fault::FileExists : Fault::DiskFull, {name_.string()});
    }
    throw Error(Fault::Unwritable, {name_.string(), cause.message()});
}

void PendingFile::removeParts() const {
    std::error_code ignored;
    for (const char* suffix : partSuffixes) {
        std::filesystem::remove(path_.string() + suffix, ignored);
    }
}

} // namespace perigist
