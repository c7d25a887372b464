#pragma once

#include "output.h"

namespace perigist::cli {

/// What a command needs to do its work and tell of it.
struct CommandContext {
    const Invocation& asked;
    const Engine& engine;
    const JobControl& control;
    const std::vector<Notice>& refusals; ///< So far.
    Output& output;
    /// Takes what would be done, such as "remove 3 documents". False unless the user agrees, or has given --yes.
    std::function<bool(const std::string&)> confirm;
};

} // namespace perigist::cli
