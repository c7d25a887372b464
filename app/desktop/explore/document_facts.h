#pragma once

#include "archive/document_reader.h"
#include "text/readability.h"

#include <QString>

namespace perigist::desktop {

/// Its date, language, classes, readability, intents, fields and name, on one line.
[[nodiscard]] QString factsOf(const StoredDocument& stored, const Readability& readability);

} // namespace perigist::desktop
