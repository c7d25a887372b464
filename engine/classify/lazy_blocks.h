#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>

namespace perigist {

/// A model is cut into this many blocks by hash, so that one short text loads few of them.
inline constexpr std::uint32_t blockCount = 1024;

/// Builds each block of a model when a text first needs it. Safe to share between threads.
template <typename Block>
class LazyBlocks {
public:
    explicit LazyBlocks(std::function<Block(std::uint32_t number)> build) : build_(std::move(build)) {}

    [[nodiscard]] const Block& operator[](std::uint32_t number) const {
        if (const Block* ready = ready_[number].load(std::memory_order_acquire)) {
            return *ready;
        }
        std::call_once(building_[number], [&] {
            blocks_[number] = std::make_unique<Block>(build_(number));
            ready_[number].store(blocks_[number].get(), std::memory_order_release);
        });
        return *blocks_[number];
    }

private:
    std::function<Block(std::uint32_t)> build_;
    mutable std::array<std::atomic<const Block*>, blockCount> ready_{};
    mutable std::array<std::once_flag, blockCount> building_;
    mutable std::array<std::unique_ptr<Block>, blockCount> blocks_;
};

} // namespace perigist
