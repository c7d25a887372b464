#pragma once

#include "core/hash.h"
#include "text/language.h"

#include <absl/container/flat_hash_map.h>

#include <cstdint>

namespace perigist {

/// What the dictionaries of one language say about one word, as bits.
enum WordRole : std::uint8_t {
    FunctionWord = 1U << 0U,          ///< "the", "of", "would"
    CommonWord = 1U << 1U,            ///< "said", "recently": says nothing about the topic
    LeadingAbbreviation = 1U << 2U,   ///< "Dr.": never ends a sentence
    NumberingAbbreviation = 1U << 3U, ///< "No.": does not end one before a number
    TrailingAbbreviation = 1U << 4U,  ///< "etc.": may end one
};

using WordRoles = PerLanguage<std::uint8_t>;

/// The stop words and abbreviations of all languages, by the hash of the folded word.
using WordLists = absl::flat_hash_map<Hash, WordRoles, KeyIsHash>;

} // namespace perigist
