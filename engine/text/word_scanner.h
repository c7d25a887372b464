#pragma once

#include "text/word.h"

#include <string_view>
#include <vector>

namespace perigist {

/// Finds the words of a text by rules that are the same for all languages, so that a query and a document agree.
/// Sets each word's range and gap, and the Emoji and Unspaced shapes. Takes linear time.
///
/// A word is a run of letters, digits and marks, or one emoji. It also keeps the separators of a number ("1,250.5"),
/// the inner stops of initials ("U.S") and an English clitic ("don't"). ICU's dictionaries split unspaced scripts.
[[nodiscard]] std::vector<Word> scanWords(std::string_view text);

/// The Word::form of each word of a dictionary entry.
[[nodiscard]] std::vector<Hash> wordForms(std::string_view phrase);

} // namespace perigist
