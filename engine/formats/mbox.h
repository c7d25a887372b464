#pragma once

#include <string>
#include <string_view>

namespace perigist {

/// Where the first mail that starts after `from` does, in an mbox file; or npos.
[[nodiscard]] std::size_t nextMailStart(std::string_view mbox, std::size_t from);

/// One mail of such a file as it was sent, without its envelope and escapes.
[[nodiscard]] std::string unpackedMail(std::string_view mail);

} // namespace perigist
