#pragma once

#include "core/job_control.h"

#include <chrono>
#include <mutex>
#include <string>
#include <string_view>

namespace perigist::cli {

/// Standard output and error, and the progress bar that shares a terminal with them.
class Console {
public:
    Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    ~Console();

    /// The columns that text is wrapped to.
    [[nodiscard]] std::size_t width() const { return width_; }

    /// To standard output, as it is. Throws std::system_error if it cannot be written.
    void print(std::string_view text);
    void flush();
    /// One line on standard error.
    void complain(std::string_view message);
    /// Asks a yes-or-no question. Nothing if there is no terminal to ask on.
    [[nodiscard]] std::optional<bool> ask(std::string_view question) const;
    /// Draws at most ten times a second, and only if standard error is a terminal.
    void show(const Progress& progress);

private:
    void clearProgress();

    std::mutex mutex_;
    bool outputIsTerminal_;
    std::size_t width_;
    std::size_t progressWidth_;
    bool progressShown_ = false;
    Stage stage_{};
    std::chrono::steady_clock::time_point stageStart_ = std::chrono::steady_clock::now();
    std::chrono::steady_clock::time_point lastDrawn_ = stageStart_;
};

} // namespace perigist::cli
