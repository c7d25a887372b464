#pragma once

#include "summarize/digest_material.h"

namespace perigist {

struct Theme {
    Keyword keyword;    ///< In its commonest spelling.
    float strength = 0; ///< As a share of the first theme's.
};

/// The documents' own keywords that their summaries bear out and that set them apart, best first. None is part of
/// another.
[[nodiscard]] std::vector<Theme> findThemes(const DigestMaterial& here, const DigestMaterial& elsewhere,
                                            std::size_t count);

} // namespace perigist
