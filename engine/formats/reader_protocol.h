#pragma once

// What the program and its reader process say to each other. A message is its length in four bytes, and then its
// bytes. The program sends one request, and the reader answers with any number of replies, of which the last is Done.

#include "formats/document.h"
#include "formats/format.h"
#include "formats/read_options.h"

namespace perigist {

/// The most memory that the reader may take, and the most that one file may unpack to.
inline constexpr std::size_t readerMemory = std::size_t{4} << 30U;
inline constexpr std::size_t mostUnpacked = std::size_t{2} << 30U;

struct ReaderRequest {
    Format format{};
    std::string path;
    std::string bytes;           ///< If not empty, they stand for the file.
    std::size_t firstNumber = 1; ///< Of the first mail in these bytes of an mbox file.
    ReadOptions options;
};

enum class ReplyKind : std::uint8_t { Reading, StillWorking, Done };

struct ReaderReply {
    ReplyKind kind{};
    Reading reading;
};

[[nodiscard]] std::string toMessage(const ReaderRequest& request);
[[nodiscard]] std::string toMessage(const ReaderReply& reply);

inline constexpr std::size_t messageHeadBytes = sizeof(std::uint32_t);
/// The length of the body that follows a head.
[[nodiscard]] std::size_t bodyBytes(std::string_view head);

/// These take a body, and throw DamagedData: a reader that has been fed a bad file may say anything.
[[nodiscard]] ReaderRequest requestFrom(std::string_view body);
[[nodiscard]] ReaderReply replyFrom(std::string_view body);

void writeProblem(ByteWriter& bytes, const Problem& problem);
[[nodiscard]] Problem readProblem(ByteReader& bytes);

} // namespace perigist
