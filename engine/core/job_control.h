#pragma once

#include "core/error.h"

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>

namespace perigist {

enum class Stage : std::uint8_t {
    Waiting,
    Finding,
    Reading,
    Importing,
    Learning,
    Evaluating,
    Reclassifying,
    Removing,
    Purging,
    Checking,
    Copying
};

struct Progress {
    Stage stage{};
    std::int64_t items = 0; ///< Files or documents done in this stage.
    double share = -1;      ///< Of this stage, from 0 to 1; negative when the end is not known.

    /// Nothing until the stage has run long enough to tell.
    [[nodiscard]] std::optional<int> secondsLeft(std::chrono::duration<double> elapsed) const {
        constexpr double leastShare = 0.005;
        if (share < leastShare || elapsed.count() < 1) {
            return std::nullopt;
        }
        return static_cast<int>(elapsed.count() * (1 - share) / share) + 1;
    }
};

/// Something wrong with one input. The job goes on with the others.
struct Notice {
    std::string id;
    Problem problem;
    bool refused = true; ///< If not, it is a warning and the input was used.
};

/// How a front end follows and stops long work.
struct JobControl {
    std::stop_token stop;
    /// Called often, from any thread, but never from two at once.
    std::function<void(const Progress&)> onProgress;
    /// Called in the order of the inputs, from any thread, but never from two at once.
    std::function<void(const Notice&)> onNotice;

    void throwIfStopped() const {
        if (stop.stop_requested()) {
            throw Error(Fault::Cancelled);
        }
    }

    void report(const Progress& progress) const {
        if (onProgress) {
            onProgress(progress);
        }
    }

    void notify(const Notice& notice) const {
        if (onNotice) {
            onNotice(notice);
        }
    }
};

} // namespace perigist
