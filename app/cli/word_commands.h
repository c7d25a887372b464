#pragma once

#include "class_commands.h"

namespace perigist::cli {

void runWords(const CommandContext& context);
void runDetectors(const CommandContext& context);

/// Throws UnknownName for an intent in a filter or a correction that the archive does not know.
void checkIntentNames(const CommandContext& context);

} // namespace perigist::cli
