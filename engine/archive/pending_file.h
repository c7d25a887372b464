#pragma once

#include "platform/platform.h"

#include <filesystem>
#include <memory>

namespace perigist {

/// A new file for its owner alone, which gets its name only once it is whole, and never replaces another.
class PendingFile {
public:
    /// Throws FileExists or Unwritable.
    explicit PendingFile(const std::filesystem::path& name);
    PendingFile(const PendingFile&) = delete;
    PendingFile& operator=(const PendingFile&) = delete;
    /// Removes it, unless it is published.
    ~PendingFile();

    /// Of an empty file to write to.
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// All connections to it must be closed.
    void publish();
    [[noreturn]] void fail(std::error_code cause) const;

private:
    void removeParts() const;

    std::filesystem::path name_;
    std::filesystem::path path_;
    std::unique_ptr<platform::FileLock> lock_;
};

} // namespace perigist
