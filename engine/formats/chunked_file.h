#pragma once

#include "core/file.h"

#include <optional>
#include <string_view>

namespace perigist {

/// Small enough to share a short file among the cores, and large enough to make handing a piece over cheap.
inline constexpr std::size_t pieceBytes = 128U << 10U;

/// A file of any size, taken in chunks that end where a record does.
class ChunkedFile {
public:
    /// Gives the start of the first record after `from`, or npos.
    using Boundary = std::size_t (*)(std::string_view bytes, std::size_t from);

    /// Drops a UTF-8 byte order mark, and converts a file that has one of UTF-16. Throws EmptyFile.
    explicit ChunkedFile(const std::string& path);

    /// The first bytes, to see what standard input is.
    [[nodiscard]] std::string_view start() const { return std::string_view(buffer_).substr(taken_); }
    [[nodiscard]] bool atEnd() const { return !file_ && taken_ == buffer_.size(); }

    /// About pieceBytes. Throws TooLarge for a record that is.
    [[nodiscard]] std::string next(Boundary boundary);

private:
    std::optional<File> file_; ///< Empty once all of it is in buffer_.
    std::string buffer_;
    std::size_t taken_ = 0;
};

} // namespace perigist
