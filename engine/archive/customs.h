#pragma once

#include "archive/database.h"
#include "intent/detectors.h"

namespace perigist {

/// What an archive changes about the analysis of its documents.
struct Customs {
    OwnWords words;
    IntentMethod intentMethod = IntentMethod::Dictionary;
    std::string intentModel; ///< Of the svm detector.

    bool operator==(const Customs&) const = default;
};

/// Use these inside a transaction.
[[nodiscard]] Customs readCustoms(Database& database);
void saveCustoms(Database& database, const Customs& customs);
/// Changes with them, and is quick to read. 0 if there are none.
[[nodiscard]] Hash readCustomsVersion(Database& database);

} // namespace perigist
