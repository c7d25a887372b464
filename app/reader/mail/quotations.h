#pragma once

// What mail programs write around an earlier mail, in English, French, German, Spanish and Italian.

#include "mail/line.h"

#include <optional>
#include <vector>

namespace perigist::reader::mail {

enum class Purpose : std::uint8_t { NewMail, Reply, Forward };

/// By a prefix such as "Re:" or "Fwd:".
[[nodiscard]] Purpose purposeOf(std::string_view subject);

/// The lines that introduce an earlier mail which has no quotation marks, and so runs to the end.
struct EarlierMail {
    std::size_t begin = 0;
    std::size_t body = 0;
    bool saysForwarded = false;
};

[[nodiscard]] std::optional<EarlierMail> findEarlierMail(std::span<const Line> lines);

/// Marks each "On ... wrote:" above a quotation.
void markAttributions(std::span<Line> lines);

/// Apple Mail quotes what it forwards. This takes one level of quotation off, so that it looks like any other forward.
void unquoteForward(std::vector<Line>& lines);

} // namespace perigist::reader::mail
