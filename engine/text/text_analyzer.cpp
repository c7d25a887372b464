#include "text/text_analyzer.h"

#include "text/sentence_splitter.h"
#include "text/word_scanner.h"

namespace perigist {

AnalyzedText TextAnalyzer::analyze(std::string_view text, std::span<const Block> blocks, std::string_view title,
                                   std::string_view languageCode) {
    AnalyzedText result{.text = text, .title = title, .words = scanWords(text), .titleWords = scanWords(title)};
    LanguageVotes votes;
    LanguageVotes titleVotes; // Titles drop their function words, and would only dilute the count.
    lexicon_.startText();
    lexicon_.recognize(text, result.words, votes);
    lexicon_.recognize(title, result.titleWords, titleVotes);

    result.languageCode = languageCode.empty() ? detectLanguage(text, votes) : std::string(languageCode);
    result.language = languageOf(result.languageCode);
    lexicon_.resolve(text, result.words, result.language, result.terms);
    lexicon_.resolve(title, result.titleWords, result.language, result.terms);
    result.sentences = splitSentences(text, blocks, result.words, result.language);
    return result;
}

} // namespace perigist
