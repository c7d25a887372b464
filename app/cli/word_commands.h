#pragma once

#include "command_context.h"

namespace perigist::cli {

void runWords(const CommandContext& context);
void runDetectors(const CommandContext& context);

/// Throws UnknownName for an intent in a filter or a correction that the archive does not know.
void checkIntentNames(const Invocation& asked, const Engine& engine);

} // namespace perigist::cli
