#pragma once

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
    std::string source;           ///< Its name or path.
    std::vector<std::string> ids; ///< Any of these.
    std::optional<std::int64_t> key;

    bool operator==(const Filter&) const = default;
};

} // namespace perigist
