#pragma once

#include "workflows/comparison.h"
#include "workflows/digest.h"

namespace perigist {

/// All that a digest, and perhaps a comparison with it, is asked for.
struct Question {
    Filter filter;
    DigestOptions options;
    std::optional<Baseline> baseline;
};

/// With a space before each, and quoted for a POSIX shell.
[[nodiscard]] std::string filterOptions(const Filter& filter);

/// The command that prints the digest, and then the one for any comparison, quoted for a POSIX shell.
[[nodiscard]] std::string commandsFor(const Question& question, const std::filesystem::path& archive);

} // namespace perigist
