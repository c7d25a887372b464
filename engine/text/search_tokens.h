#pragma once

#include "text/analyzed_text.h"
#include "text/lexicon.h"

#include <string>
#include <string_view>

namespace perigist {

/// Changes whenever a text could get other search tokens than before, which makes an archive rebuild its index.
/// Covers our own rules and the Unicode tables and stemmers of the installed libraries.
[[nodiscard]] Hash searchTokenVersion();

/// Appends one token for each scanned word, each followed by a space. A token is the stem without accents, behind a
/// letter for the language, so that the Italian stem of "pasta" does not find the English "past". Unspaced scripts
/// give a token for each character, and their words are found as phrases. Emoji give none.
void appendSearchTokens(std::string& tokens, std::string_view text, std::span<const Word> words, Language language,
                        Lexicon& lexicon);

/// The tokens of a title and a text, as an archive indexes them.
[[nodiscard]] std::string searchTokensOf(const AnalyzedText& text, Lexicon& lexicon);

/// The token of a word that is not stemmed, for finding the words that start with it.
[[nodiscard]] std::string searchPrefix(std::string_view word, Language language);

} // namespace perigist
