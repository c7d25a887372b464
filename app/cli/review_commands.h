#pragma once

#include "class_commands.h"

namespace perigist::cli {

void runReview(const CommandContext& context);
void runBoilerplate(const CommandContext& context);

} // namespace perigist::cli
