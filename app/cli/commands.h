#pragma once

#include "console.h"
#include "invocation.h"

namespace perigist::cli {

/// Does what the command line asks, and prints the results and what was wrong with any input. Throws Error.
[[nodiscard]] ExitStatus execute(const Invocation& invocation, Console& console);

} // namespace perigist::cli
