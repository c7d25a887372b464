#pragma once

#include "core/file.h"
#include "formats/document.h"
#include "formats/input_file.h"

#include <optional>
#include <span>

namespace perigist {

/// As much of one file as can be read independently of the rest: all of a text file, or some lines of records.
struct Piece {
    enum class Kind : std::uint8_t { UnreadText, Text, Records, Refused };

    const InputFile* file = nullptr;
    Kind kind = Kind::Refused;
    std::string bytes;
    std::size_t firstLine = 1;
    std::optional<Problem> refusal;
    bool endsFile = true;

    /// For bounding memory, and for progress.
    [[nodiscard]] std::uint64_t size() const;
};

/// Cuts files into pieces, in order. It reads only what cannot be left to readPiece(), and never throws for a file.
class PieceStream {
public:
    explicit PieceStream(std::span<const InputFile> files) : files_(files) {}

    [[nodiscard]] std::optional<Piece> next();

private:
    Piece open(const InputFile& file);
    Piece nextLines();

    std::span<const InputFile> files_;
    const InputFile* current_ = nullptr; ///< A file of records that has lines left.
    std::optional<File> stream_;         ///< Empty once all of it is in buffer_.
    std::string buffer_;
    std::size_t taken_ = 0; ///< Of buffer_.
    std::size_t line_ = 1;
};

/// The documents of a piece, or the reasons for refusing them. Safe to call on many threads.
[[nodiscard]] std::vector<Reading> readPiece(Piece piece);

} // namespace perigist
