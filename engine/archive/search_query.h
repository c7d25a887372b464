#pragma once

#include "text/language.h"
#include "text/word.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace perigist {

/// Turns what a user typed into an FTS5 query over the search tokens of some languages. Words must all occur;
/// there are also "phrases", prefix*, OR, AND, NOT or -word, and brackets. Open quotes and brackets close at the
/// end. Nothing that the user typed reaches FTS5 as syntax. Throws one of the query faults.
[[nodiscard]] std::string toMatchExpression(std::string_view query, std::span<const Language> languages);

/// Where a text has the words and phrases that a query looks for, in order.
[[nodiscard]] std::vector<TextRange> findHits(std::string_view query, std::string_view text, Language language);

} // namespace perigist
