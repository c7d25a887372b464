#include "platform/platform.h"

#include <fcntl.h>
#include <fnmatch.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <ctime>
#include <linux/magic.h>
#include <sys/resource.h>
#include <sys/vfs.h>
#include <tuple>

namespace perigist::platform {
namespace {

constexpr mode_t ownerOnly = S_IRUSR | S_IWUSR;

std::error_code lastError() {
    return {errno, std::generic_category()};
}

std::filesystem::path pathFromEnvironment(const char* name) {
    const char* value = secure_getenv(name);
    return value == nullptr ? "" : value;
}

} // namespace

FileStatus fileStatus(const std::string& path, std::error_code& error) {
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0) {
        error = lastError();
        return {};
    }
    FileType type = FileType::Special;
    if (S_ISREG(status.st_mode)) {
        type = FileType::Regular;
    } else if (S_ISDIR(status.st_mode)) {
        type = FileType::Folder;
    }
    // Unsigned arithmetic, as a modification time can be set to anything.
    const std::uint64_t modified = (static_cast<std::uint64_t>(status.st_mtim.tv_sec) * 1'000'000'000U) +
                                   static_cast<std::uint64_t>(status.st_mtim.tv_nsec);
    return {.type = type,
            .size = static_cast<std::uint64_t>(status.st_size),
            .modified = static_cast<std::int64_t>(modified),
            .identity = {status.st_dev, status.st_ino}};
}

void createPrivateFile(const std::filesystem::path& path, std::error_code& error) {
    // O_EXCL never opens an existing file, whose closing would drop the locks that SQLite holds on it.
    const int handle = ::open(path.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, ownerOnly);
    if (handle >= 0) {
        ::close(handle);
    } else if (errno != EEXIST) {
        error = lastError();
    }
}

void publishFile(const std::filesystem::path& from, const std::filesystem::path& to, std::error_code& error) {
    const auto flush = [](const std::filesystem::path& path) {
        const int handle = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
        const std::error_code result = handle < 0 || ::fsync(handle) != 0 ? lastError() : std::error_code();
        ::close(handle);
        return result;
    };
    if (error = flush(from); error) {
        return;
    }
    if (::renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) != 0) {
        error = lastError();
    }
    if (error == std::errc::invalid_argument && !std::filesystem::exists(to)) { // NFS and others lack the flag.
        std::filesystem::rename(from, to, error);
    }
    std::ignore = flush(to.parent_path()); // Not every file system can do this for a folder.
}

bool isOnNetwork(const std::filesystem::path& path) {
    // FUSE is how desktops mount shares. The last four are GFS2, GPFS, Lustre and VirtualBox's shared folders.
    constexpr std::array<std::uint32_t, 15> shared{
        NFS_SUPER_MAGIC,  SMB_SUPER_MAGIC, SMB2_SUPER_MAGIC, CIFS_SUPER_MAGIC, CEPH_SUPER_MAGIC,
        AFS_SUPER_MAGIC,  AFS_FS_MAGIC,    CODA_SUPER_MAGIC, V9FS_MAGIC,       OCFS2_SUPER_MAGIC,
        FUSE_SUPER_MAGIC, 0x01161970,      0x47504653,       0x0BD00BD0,       0x786F4256};
    struct statfs system{};
    return ::statfs(path.c_str(), &system) == 0 &&
           std::ranges::contains(shared, static_cast<std::uint32_t>(system.f_type));
}

void runInBackground() {
    constexpr int niceness = 10;
    ::setpriority(PRIO_PROCESS, ::gettid(), niceness); // On Linux this is a property of the thread.
}

std::filesystem::path taggerFolder() {
    return "/usr/share/perl5/Lingua/EN/Tagger";
}

std::string userName() {
    passwd entry{};
    passwd* found = nullptr;
    std::string buffer(4096, '\0');
    ::getpwuid_r(::geteuid(), &entry, buffer.data(), buffer.size(), &found);
    return found != nullptr ? found->pw_name : std::to_string(::geteuid());
}

std::int32_t localDay(std::int64_t time) {
    const std::time_t seconds = time / 1'000'000'000;
    std::tm local{};
    localtime_r(&seconds, &local);
    return static_cast<std::int32_t>(
        std::chrono::floor<std::chrono::days>(std::chrono::seconds(seconds + local.tm_gmtoff)).count());
}

bool matchesPattern(const std::string& name, const std::string& pattern) {
    return ::fnmatch(pattern.c_str(), name.c_str(), FNM_CASEFOLD) == 0;
}

std::filesystem::path programFolder() {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

std::filesystem::path installedDataFolder() {
    return programFolder().parent_path() / "share" / "perigist";
}

std::filesystem::path userDataFolder() {
    // The XDG base directory specification says to ignore a relative path.
    const std::filesystem::path chosen = pathFromEnvironment("XDG_DATA_HOME");
    return (chosen.is_absolute() ? chosen : pathFromEnvironment("HOME") / ".local" / "share") / "perigist";
}

int terminalWidth(std::FILE* stream) {
    constexpr int usualWidth = 80;
    if (::isatty(fileno(stream)) == 0) {
        return 0;
    }
    winsize size{};
    return ::ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : usualWidth;
}

std::unique_ptr<FileLock> FileLock::tryAcquire(const std::string& path, std::error_code& error) {
    const int handle = ::open(path.c_str(), O_CREAT | O_RDWR | O_CLOEXEC, ownerOnly);
    if (handle < 0) {
        error = lastError();
        return nullptr;
    }
    if (::flock(handle, LOCK_EX | LOCK_NB) != 0) {
        error = errno == EWOULDBLOCK ? std::error_code() : lastError();
        ::close(handle);
        return nullptr;
    }
    // The last holder may have removed the file between our open and our lock.
    struct stat held{};
    struct stat named{};
    if (::fstat(handle, &held) != 0 || ::stat(path.c_str(), &named) != 0 || held.st_ino != named.st_ino) {
        ::close(handle);
        return nullptr;
    }
    return std::make_unique<FileLock>(path, handle);
}

FileLock::~FileLock() {
    ::unlink(path_.c_str());
    ::close(handle_);
}

} // namespace perigist::platform
