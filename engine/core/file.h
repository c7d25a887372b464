#pragma once

#include <cstddef>
#include <cstdio>
#include <memory>
#include <string>

namespace perigist {

/// The most bytes that one document may have. The complete works of a prolific author are a few tens of megabytes.
inline constexpr std::size_t largestDocument = std::size_t{256} << 20U;

/// For a file that is read whole but is more than one text: a table, a ZIP file, a PDF with its pictures.
inline constexpr std::size_t largestFile = std::size_t{1} << 30U;

/// A file open for reading. Every failure is an Error that gives the cause but not the path.
class File {
public:
    /// "-" is standard input.
    explicit File(const std::string& path);

    /// Appends up to `count` bytes, and returns false once the end is reached.
    bool read(std::string& bytes, std::size_t count);

    /// Appends the rest of the file to `start`. Throws TooLarge past the limit.
    [[nodiscard]] std::string readAll(std::size_t expectedSize = 0, std::string start = {},
                                      std::size_t limit = largestDocument);

private:
    struct Close {
        void operator()(std::FILE* stream) const;
    };

    std::unique_ptr<std::FILE, Close> stream_;
};

/// Throws TooLarge past the limit.
void checkSize(std::size_t bytes, std::size_t limit = largestDocument);

} // namespace perigist
