#pragma once

// The calls that differ between operating systems. A port implements the headers of this folder.

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <system_error>
#include <utility>

/// Builds a function also for wider vector instructions, of which the processor's best is chosen at run time.
#if defined(__x86_64__) && defined(__linux__)
#define PERIGIST_VECTORIZED [[gnu::target_clones("avx2", "default")]]
#else
#define PERIGIST_VECTORIZED
#endif

namespace perigist::platform {

enum class FileType : std::uint8_t { Regular, Folder, Special };

struct FileStatus {
    FileType type = FileType::Special;
    std::uint64_t size = 0;
    std::int64_t modified = 0;                        ///< Nanoseconds since 1970.
    std::pair<std::uint64_t, std::uint64_t> identity; ///< The same for every path that leads to the file.
};

/// Follows links. One system call, where std::filesystem takes three.
[[nodiscard]] FileStatus fileStatus(const std::string& path, std::error_code& error);

/// Creates an empty file that only its owner can read, unless the path exists.
void createPrivateFile(const std::filesystem::path& path, std::error_code& error);

/// Gives a file its name once its bytes are on the disk. Fails with file_exists if the name is taken.
void publishFile(const std::filesystem::path& from, const std::filesystem::path& to, std::error_code& error);

/// Whether other machines may reach the file, so that memory which is mapped from it is not shared with them.
[[nodiscard]] bool isOnNetwork(const std::filesystem::path& path);

/// Lets the threads of usual priority go before this one, and before those that it starts.
void runInBackground();

/// The folder that the running program is in.
[[nodiscard]] std::filesystem::path programFolder();

/// The folder with the dictionaries and the sample, found from the running program's own path.
[[nodiscard]] std::filesystem::path installedDataFolder();

/// Where the system keeps the word and tag tables of Lingua::EN::Tagger.
[[nodiscard]] std::filesystem::path taggerFolder();

/// The folder for this user's archives. It may not exist yet.
[[nodiscard]] std::filesystem::path userDataFolder();

/// The name that the user is logged in under.
[[nodiscard]] std::string userName();

/// The day, counted from 1970, that a time in nanoseconds falls on in this machine's zone.
[[nodiscard]] std::int32_t localDay(std::int64_t time);

/// Whether a name fits a shell pattern such as "*.tmp", in any letter case.
[[nodiscard]] bool matchesPattern(const std::string& name, const std::string& pattern);

/// The width in columns of the terminal behind a stream, or 0 if it is not one.
[[nodiscard]] int terminalWidth(std::FILE* stream);

/// Excludes other threads and processes, and ends with its process. The file exists only while it is held.
class FileLock {
public:
    /// Null if the lock is held elsewhere, or if `error` is set.
    [[nodiscard]] static std::unique_ptr<FileLock> tryAcquire(const std::string& path, std::error_code& error);

    FileLock(std::string path, int handle) : path_(std::move(path)), handle_(handle) {}
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

private:
    std::string path_;
    int handle_;
};

} // namespace perigist::platform
