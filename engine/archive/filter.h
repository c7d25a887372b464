#pragma once

#include "archive/review.h"

#include "dates/date.h"
#include "formats/document.h"

#include <optional>
#include <string>
#include <vector>

namespace perigist {

/// Which documents to look at. A document must meet every part that is set.
struct Filter {
    std::optional<Period> period; ///< Without one, undated documents count too.
    bool undated = false;         ///< Only those.
    std::string query;
    std::vector<std::string> classes; ///< Each with its subclasses.
    bool unclassified = false;
    std::vector<std::string> intents;
    std::string language;
    std::string folder; ///< A canonical path, with its subfolders.
    std::vector<Field> fields;
    std::string source;             ///< Its name or path.
    std::vector<std::string> ids;   ///< Any of these.
    std::vector<std::int64_t> keys; ///< Likewise.
    std::optional<ReviewState> review;

    bool operator==(const Filter&) const = default;
};

/// Also with this phrase in its query.
[[nodiscard]] Filter withPhrase(Filter filter, const std::string& phrase);
/// Without its period, so that it matches the undated too.
[[nodiscard]] Filter atAnyTime(Filter filter);

} // namespace perigist
