#pragma once

#include "formats/reader_protocol.h"
#include "platform/process.h"

#include <functional>
#include <memory>
#include <mutex>
#include <stop_token>

namespace perigist {

struct ReaderSetup {
    std::filesystem::path program = installedReader();
    /// For each document of a file, or each page of OCR.
    std::chrono::milliseconds timeLimit = std::chrono::seconds(60);

    [[nodiscard]] static std::filesystem::path installedReader();
};

/// Reader processes, started when first needed and kept between files: one for each thread that is reading.
/// Safe to share between threads.
class ReaderPool {
public:
    ReaderPool(ReaderSetup setup, std::stop_token stop) : setup_(std::move(setup)), stop_(std::move(stop)) {}

    /// Appends the documents of a file. If the reader fails, those that it gave stay, and this throws ReaderCrashed,
    /// ReaderTimedOut or ReaderMissing; it also throws Cancelled.
    void read(const ReaderRequest& request, std::vector<Reading>& readings);

private:
    [[nodiscard]] std::unique_ptr<platform::ChildProcess> borrow();

    ReaderSetup setup_;
    std::stop_token stop_;
    std::mutex mutex_;
    std::vector<std::unique_ptr<platform::ChildProcess>> idle_;
};

} // namespace perigist
