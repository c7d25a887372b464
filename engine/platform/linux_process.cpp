#include "platform/process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <thread>

namespace perigist::platform {
namespace {

bool isChild = false; // Set once, before any thread starts.

} // namespace

ChildProcess::ChildProcess(const std::filesystem::path& program, const std::vector<std::string>& arguments) {
    // A socket, as writing to a pipe whose reader has crashed would raise SIGPIPE in the whole program.
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        throw std::system_error(errno, std::generic_category());
    }
    std::vector<std::string> words{program.string()};
    words.insert(words.end(), arguments.begin(), arguments.end());
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t index = 0; index < words.size(); ++index) {
        pointers[index] = words[index].data();
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    // A child leads a process group, and its own children stay in it, so that one signal ends them all.
    posix_spawnattr_setflags(&attributes, isChild ? 0 : POSIX_SPAWN_SETPGROUP);
    const int error = ::posix_spawnp(&id_, pointers[0], &actions, &attributes, pointers.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    ::close(ends[1]);
    if (error != 0) {
        ::close(ends[0]);
        throw std::system_error(error, std::generic_category());
    }
    channel_ = ends[0];
}

ChildProcess::~ChildProcess() {
    if (id_ > 0) {
        ::kill(isChild ? id_ : -id_, SIGKILL);
        static_cast<void>(succeeded());
    }
    ::close(channel_);
}

ChildProcess::Transfer ChildProcess::transfer(std::string_view& input, std::string& output,
                                              std::chrono::milliseconds wait) const {
    pollfd waiting{channel_, static_cast<short>(input.empty() ? POLLIN : POLLIN | POLLOUT), 0};
    if (::poll(&waiting, 1, static_cast<int>(wait.count())) <= 0) {
        return Transfer::TimedOut;
    }
    if (!input.empty()) {
        const ssize_t sent = ::send(channel_, input.data(), input.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
        input.remove_prefix(sent > 0 ? static_cast<std::size_t>(sent) : 0);
    }
    std::array<char, 1U << 16U> buffer; // Not cleared: it is large, and only what arrives is used.
    const ssize_t received = ::recv(channel_, buffer.data(), buffer.size(), MSG_DONTWAIT);
    if (received > 0) {
        output.append(buffer.data(), static_cast<std::size_t>(received));
    }
    return received > 0 || (received < 0 && (errno == EAGAIN || errno == EINTR)) ? Transfer::Progress
                                                                                 : Transfer::Closed;
}

void ChildProcess::closeInput() const {
    ::shutdown(channel_, SHUT_WR);
}

bool ChildProcess::succeeded() {
    int status = -1;
    while (id_ > 0 && ::waitpid(id_, &status, 0) < 0 && errno == EINTR) {
    }
    id_ = -1;
    return status == 0;
}

void becomeProgram(const std::filesystem::path& program, char* const* arguments) {
    ::execv(program.c_str(), arguments);
    throw std::system_error(errno, std::generic_category(), program.string());
}

std::FILE* becomeChild([[maybe_unused]] std::size_t memoryLimit) {
    isChild = true;
    const rlimit noDumps{0, 0};
    ::setrlimit(RLIMIT_CORE, &noDumps);
#ifndef PERIGIST_SANITIZE // The sanitizer maps terabytes.
    const rlimit memory{memoryLimit, memoryLimit};
    ::setrlimit(RLIMIT_DATA, &memory);
#endif
    const int toParent = ::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
    ::dup2(STDERR_FILENO, STDOUT_FILENO);
    // The channel hangs up when the parent ends, however it ends. This thread sees that even if reading is stuck.
    std::thread([toParent] {
        pollfd waiting{toParent, 0, 0};
        while (::poll(&waiting, 1, -1) <= 0) {
        }
        ::kill(::getpgrp() == ::getpid() ? 0 : ::getpid(), SIGKILL);
    }).detach();
    return ::fdopen(toParent, "wb");
}

} // namespace perigist::platform
