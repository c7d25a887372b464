#pragma once

#include "core/error.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace perigist {

/// One line of a dictionary. docs/dictionaries.md describes the format.
struct DictionaryEntry {
    std::string section;
    std::vector<std::string> phrases; ///< With the alternatives written out. For a pattern, its trigger words.
    std::string pattern;              ///< Empty unless the entry is a regular expression.
    float weight = 1;
    std::shared_ptr<const std::string> file; ///< Its name.
    int line = 0;
    bool removes = false; ///< Whether it takes shipped entries away.

    [[nodiscard]] Problem problem(Fault cause, std::vector<std::string> facts = {}) const;
};

struct DictionaryFile {
    std::vector<DictionaryEntry> entries;
    std::vector<Problem> problems; ///< One for each faulty line. The other lines still count.
};

[[nodiscard]] DictionaryFile parseDictionary(std::string name, std::string_view text);

} // namespace perigist
