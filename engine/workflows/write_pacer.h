#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>

namespace perigist {

/// Decides when a job writes what it has gathered. Gathering first keeps each transaction short, however slow the
/// analysis, so that other writers get their turn and a crash loses a second or two of work.
class WritePacer {
public:
    /// A commit rewrites more index pages in a large archive, so there it takes more documents to be worth one.
    explicit WritePacer(std::int64_t archiveDocuments) : archiveDocuments_(archiveDocuments) {}

    /// Returns true when it is time to write, and then counts anew.
    [[nodiscard]] bool add(std::int64_t documents, std::size_t bytes) {
        documents_ += documents;
        bytes_ += bytes;
        const auto now = std::chrono::steady_clock::now();
        const std::int64_t enough = std::clamp(archiveDocuments_ / 8, fewestDocuments, mostDocuments);
        if (documents_ < enough && bytes_ < mostBytes && now - since_ < longestWait) {
            return false;
        }
        archiveDocuments_ += documents_;
        documents_ = 0;
        bytes_ = 0;
        since_ = now;
        return true;
    }

private:
    static constexpr std::int64_t fewestDocuments = 3000;
    static constexpr std::int64_t mostDocuments = 16'000;
    static constexpr std::size_t mostBytes = 40U << 20U;
    static constexpr std::chrono::seconds longestWait{2};

    std::int64_t archiveDocuments_;
    std::int64_t documents_ = 0;
    std::size_t bytes_ = 0;
    std::chrono::steady_clock::time_point since_ = std::chrono::steady_clock::now();
};

} // namespace perigist
