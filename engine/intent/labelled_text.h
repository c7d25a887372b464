#pragma once

#include "text/analyzed_text.h"

namespace perigist {

/// A text whose intents somebody has stated, which may be none.
struct LabelledText {
    const AnalyzedText* text = nullptr;
    std::vector<std::string> intents;
};

} // namespace perigist
