#include "core/file.h"

#include "core/error.h"

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace perigist {
namespace {

[[noreturn]] void throwLastError() {
    const int cause = errno;
    throw cause == ENOENT ? Error(Fault::MissingPath)
                          : Error(Fault::Unreadable, {std::generic_category().message(cause)});
}

} // namespace

void File::Close::operator()(std::FILE* stream) const {
    if (stream != stdin) {
        static_cast<void>(std::fclose(stream));
    }
}

File::File(const std::string& path) : stream_(path == "-" ? stdin : std::fopen(path.c_str(), "rbe")) {
    if (!stream_) {
        throwLastError();
    }
    if (path != "-") { // Reads are large, so a buffer would only add a copy and a system call.
        static_cast<void>(std::setvbuf(stream_.get(), nullptr, _IONBF, 0));
    }
}

bool File::read(std::string& bytes, std::size_t count) {
    const std::size_t had = bytes.size();
    bytes.resize(had + count);
    const std::size_t got = std::fread(&bytes[had], 1, count, stream_.get());
    bytes.resize(had + got);
    if (std::ferror(stream_.get()) != 0) {
        throwLastError();
    }
    return got == count;
}

std::string File::readAll(std::size_t expectedSize, std::string start, std::size_t limit) {
    constexpr std::size_t step = 64U << 10U;
    checkSize(expectedSize, limit);
    // One byte more than expected finds the end in the same call.
    for (std::size_t count = expectedSize + 1; read(start, count); count = step) {
        checkSize(start.size(), limit);
    }
    return start;
}

void checkSize(std::size_t bytes, std::size_t limit) {
    if (bytes > limit) {
        throw Error(Fault::TooLarge, {std::to_string(limit >> 20U)});
    }
}

} // namespace perigist
