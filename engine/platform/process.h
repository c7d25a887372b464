#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace perigist::platform {

/// A program whose standard input and output are ours. What it writes to standard error is dropped.
class ChildProcess {
public:
    enum class Transfer : std::uint8_t { Progress, TimedOut, Closed };

    /// A name without a folder is looked for on the PATH. Throws std::system_error.
    ChildProcess(const std::filesystem::path& program, const std::vector<std::string>& arguments);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    /// Kills it, and whatever it has started.
    ~ChildProcess();

    /// Sends the start of `input` and takes that off it, and appends what has arrived to `output`. Waits at most so
    /// long for either to be possible.
    [[nodiscard]] Transfer transfer(std::string_view& input, std::string& output, std::chrono::milliseconds wait) const;
    /// The program then reads the end of its input.
    void closeInput() const;
    /// Waits for it to end, and returns whether it did so with status 0.
    [[nodiscard]] bool succeeded();

private:
    int id_ = -1;
    int channel_ = -1;
};

/// Lets another program take this one's place, with its streams. `arguments` ends in a null pointer. Throws
/// std::system_error.
[[noreturn]] void becomeProgram(const std::filesystem::path& program, char* const* arguments);

/// Makes this process fit to be a ChildProcess: its allocations fail past the limit, it leaves no core dump, and it
/// ends with its parent. Returns a stream to the parent; what libraries print to standard output is dropped.
[[nodiscard]] std::FILE* becomeChild(std::size_t memoryLimit);

} // namespace perigist::platform
