#pragma once

#include "command_context.h"

namespace perigist::cli {

void runTrain(const CommandContext& context);
void runEvaluate(const CommandContext& context);
void runClasses(const CommandContext& context);

} // namespace perigist::cli
