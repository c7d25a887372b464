#pragma once

#include "workflows/engine.h"

namespace perigist::desktop {

/// The archive that the window shows. Panels refer to the one object, and see it change.
struct OpenArchive {
    const Engine& shipped;
    std::filesystem::path path;

    /// With the archive's own words. It reads the archive, and so is not for the window's thread.
    [[nodiscard]] std::shared_ptr<const Engine> engine() const { return shipped.of(path); }
};

} // namespace perigist::desktop
