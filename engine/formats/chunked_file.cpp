#include "formats/chunked_file.h"

#include "core/error.h"
#include "core/strings.h"
#include "text/decoding.h"

#include <algorithm>
#include <utility>

namespace perigist {

ChunkedFile::ChunkedFile(const std::string& path) : file_(path) {
    bool more = file_->read(buffer_, pieceBytes);
    if (buffer_.starts_with("\xFF\xFE") || buffer_.starts_with("\xFE\xFF")) { // As PowerShell writes.
        buffer_ = decodeText(file_->readAll(0, std::move(buffer_), largestFile));
        more = false;
    }
    taken_ = byteOrderMarkSize(buffer_);
    if (!more) {
        file_.reset();
        if (trimmed(start()).empty()) {
            throw Error(Fault::EmptyFile);
        }
    }
}

std::string ChunkedFile::next(Boundary boundary) {
    constexpr std::size_t overlap = 4096; // A boundary may lie across the end of what has been read.
    std::size_t end = boundary(buffer_, taken_ + pieceBytes);
    while (end == std::string::npos && file_) {
        buffer_.erase(0, std::exchange(taken_, 0));
        checkSize(buffer_.size());
        const std::size_t searched = std::max(buffer_.size(), pieceBytes + overlap) - overlap;
        if (!file_->read(buffer_, pieceBytes)) {
            file_.reset();
        }
        end = boundary(buffer_, searched);
    }
    end = std::min(end, buffer_.size());
    const std::size_t begin = std::exchange(taken_, end);
    return buffer_.substr(begin, end - begin);
}

} // namespace perigist
