#pragma once

#include "command_context.h"

namespace perigist::cli {

void runCorrect(const CommandContext& context);
void runReview(const CommandContext& context);
void runBoilerplate(const CommandContext& context);

} // namespace perigist::cli
