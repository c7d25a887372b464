#include "console.h"

#include "layout.h"
#include "platform/platform.h"

#include <algorithm>
#include <cerrno>
#include <format>

namespace perigist::cli {
namespace {

/// Longer lines are hard to read, however wide the terminal.
constexpr int widestText = 100;

std::string describe(const Progress& progress) {
    const std::string items = grouped(progress.items);
    switch (progress.stage) {
    case Stage::Waiting:
        return "Waiting for another job on this archive";
    case Stage::Finding:
        return "Finding files: " + items;
    case Stage::Reading:
        return "Reading: " + items;
    case Stage::Importing:
        return "Importing: " + items;
    case Stage::Learning:
        return "Learning";
    case Stage::Evaluating:
        return "Cross-validating";
    case Stage::Reclassifying:
        return "Updating stored documents: " + items;
    case Stage::Removing:
        return "Removing: " + items;
    case Stage::Purging:
        return "Clearing the removed text from the file";
    case Stage::Checking:
        return "Checking";
    case Stage::Copying:
        return "Copying";
    }
    return {};
}

void writeError(std::string_view text) {
    static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr)); // There is nowhere left to report a failure.
}

[[noreturn]] void throwOutputError() {
    throw std::system_error(errno, std::generic_category(), "the output cannot be written");
}

} // namespace

Console::Console()
    : outputIsTerminal_(platform::terminalWidth(stdout) > 0),
      width_(outputIsTerminal_ ? std::min(platform::terminalWidth(stdout), widestText) : widestText),
      progressWidth_(platform::terminalWidth(stderr)) {}

Console::~Console() {
    clearProgress();
}

void Console::print(std::string_view text) {
    const std::scoped_lock lock(mutex_);
    if (outputIsTerminal_) {
        clearProgress();
    }
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
        throwOutputError();
    }
}

void Console::flush() {
    const std::scoped_lock lock(mutex_);
    clearProgress();
    if (std::fflush(stdout) != 0) {
        throwOutputError();
    }
}

void Console::complain(std::string_view message) {
    const std::scoped_lock lock(mutex_);
    clearProgress();
    writeError("perigist: " + printable(message) + '\n');
}

std::optional<bool> Console::ask(std::string_view question) const {
    if (progressWidth_ == 0 || platform::terminalWidth(stdin) == 0) {
        return std::nullopt;
    }
    writeError(printable(question) + " [y/N] ");
    const int answer = std::getchar();
    return answer == 'y' || answer == 'Y';
}

void Console::show(const Progress& progress) {
    if (progressWidth_ == 0) {
        return;
    }
    const std::scoped_lock lock(mutex_);
    const auto now = std::chrono::steady_clock::now();
    if (progress.stage != stage_) {
        stage_ = progress.stage;
        stageStart_ = now;
    }
    if (now - lastDrawn_ < std::chrono::milliseconds(100)) {
        return;
    }
    lastDrawn_ = now;
    std::string line = describe(progress);
    if (progress.share >= 0) {
        constexpr std::size_t barWidth = 24;
        const auto filled = static_cast<std::size_t>(progress.share * barWidth);
        line = std::format("[{:{}}] {:3.0f} %  {}", std::string(filled, '#'), barWidth, 100 * progress.share, line);
    }
    if (const auto left = progress.secondsLeft(now - stageStart_)) {
        line += std::format(", about {} s left", *left);
    }
    writeError("\r" + line.substr(0, progressWidth_ - 1) + "\x1B[K");
    progressShown_ = true;
}

void Console::clearProgress() {
    if (progressShown_) {
        writeError("\r\x1B[K");
        progressShown_ = false;
    }
}

} // namespace perigist::cli
