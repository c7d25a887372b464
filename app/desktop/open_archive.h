#pragma once

#include "workflows/engine.h"

namespace perigist::desktop {

/// The archive that the window shows. Panels refer to the one object, and see it change.
struct OpenArchive {
    const Engine& engine;
    std::filesystem::path path;
};

} // namespace perigist::desktop
