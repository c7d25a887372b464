#pragma once

#include "formats/input_file.h"
#include "formats/reader_pool.h"

#include <functional>
#include <optional>
#include <span>

namespace perigist {

/// As much of one file as can be read independently of the rest: a whole file, or some of its records or mails.
struct Piece {
    const InputFile* file = nullptr;
    std::uint64_t bytes = 0; ///< Of the file, about. For bounding memory, and for progress.
    /// Appends the documents, and throws what keeps it from giving more.
    std::function<void(std::vector<Reading>&)> read;
    bool endsFile = true;
};

/// Whether to look for dates in the path and the text.
enum class Dating : std::uint8_t { Wanted, Needless };

/// Cuts files into pieces, in order. It reads only what cannot be left to readPiece(), and never throws for a file.
class PieceStream {
public:
    PieceStream(std::span<const InputFile> files, ReaderPool& readers) : files_(files), readers_(&readers) {}

    [[nodiscard]] std::optional<Piece> next();

private:
    using Cutter = std::function<Piece()>;

    [[nodiscard]] Cutter open(const InputFile& file) const;

    std::span<const InputFile> files_;
    ReaderPool* readers_;
    Cutter cutter_; ///< Of the first file, until it has given its last piece.
};

/// The documents of a piece with their ids and dates, or the reasons for refusing them. Safe to call on many threads.
/// Throws only Cancelled.
[[nodiscard]] std::vector<Reading> readPiece(const Piece& piece, Dating dating);

} // namespace perigist
