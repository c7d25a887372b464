#pragma once

#include "console.h"
#include "invocation.h"

namespace perigist::cli {

/// Does what the command line asks, and prints the results and what was wrong with any input. Throws Error.
[[nodiscard]] ExitStatus execute(const Invocation& invocation, Console& console);

/// Reads the command line, calls `run`, and turns any exception into a message. Returns the exit status.
[[nodiscard]] int runProgram(int count, char** arguments,
                             const std::function<ExitStatus(const Invocation&, Console&)>& run);

} // namespace perigist::cli
