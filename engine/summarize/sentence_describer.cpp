#include "summarize/sentence_describer.h"

#include "text/unicode.h"
#include "text/word_scanner.h"

#include <utility>

namespace perigist {
namespace {

/// For a question, or a start that leans on the sentence before.
constexpr float openerFlaw = 0.25F;
/// For a missing full stop, which marks a caption, a label or a line of figures.
constexpr float unfinishedFlaw = 0.6F;
/// For a sentence that is all quoted speech, whose speaker a reader would not know.
constexpr float speechFlaw = 0.3F;
/// Times the share in brackets, where citations and asides are.
constexpr float bracketFlaw = 2;
/// Times the share of content words beyond the least in prose. A heap of them is a list, and would win on keywords.
constexpr float densityFlaw = 0.4F;
constexpr float leastDensity = 0.25F;
/// A quotation mark that is never closed must not spoil the rest of the text.
constexpr int longestSpeech = 6;

constexpr std::uint32_t notInTitle = ~0U;

/// Quoted speech, years, rows of figures and lists of names are background to what happened.
float remotenessOf(const AnalyzedText& text, std::span<const Word> words, const CueCounts& cues, bool hasSpeech) {
    constexpr float usualNameShare = 0.1F;
    constexpr float usualNumbers = 2;
    float names = 0;
    float numbers = 0;
    bool hasYear = false;
    for (const Word& word : words.subspan(words.empty() ? 0 : 1)) {
        names += word.is(Capitalized) && text.language != Language::German ? 1.0F : 0;
        if (word.is(Numeric)) {
            const std::string_view digits = word.range.in(text.text);
            ++numbers;
            hasYear |= digits.size() == 4 && (digits.starts_with("19") || digits.starts_with("20"));
        }
    }
    const float nameShare = names / std::max(static_cast<float>(words.size()), 1.0F);
    return (static_cast<float>(cues.vagueTenths) / 10) + (hasSpeech ? 1.0F : 0) + (hasYear ? 0.7F : 0) +
           (0.7F * std::max(numbers - usualNumbers, 0.0F)) + (3 * std::max(nameShare - usualNameShare, 0.0F));
}

} // namespace

Hash sentenceHash(std::string_view sentence) {
    Hash hash = 0;
    for (const Hash form : wordForms(sentence)) {
        hash = chainHash(hash, form);
    }
    return hash;
}

/// What one pass over a sentence's characters finds. Shares are of its bytes.
struct SentenceDescriber::Surface {
    std::uint32_t words = 0; ///< What stands between spaces.
    float speechShare = 0;
    float bracketShare = 0;
};

SentenceDescriber::SentenceDescriber(const AnalyzedText& text, const CueDictionary& cues)
    : text_(&text), cues_(&cues), lastSeenIn_(text.terms.size(), notInTitle) {
    for (const Word& word : text.titleWords) {
        if (word.isContent() && lastSeenIn_[word.term] == notInTitle) {
            lastSeenIn_[word.term] = notInTitle - 1;
            ++titleTerms_;
        }
    }
}

RankedSentence SentenceDescriber::describe(const Sentence& sentence, std::uint32_t position) {
    const std::span<const Word> words = text_->wordsOf(sentence);
    const std::string_view written = sentence.range.in(text_->text);
    const Surface surface = surfaceOf(written);
    RankedSentence ranked{.range = sentence.range, .position = position, .cues = cues_->count(words)};
    ranked.terms.reserve(words.size());
    std::uint32_t unspaced = 0;
    for (const Word& word : words) {
        ranked.hash = chainHash(ranked.hash, word.form);
        unspaced += word.is(Unspaced) ? 1 : 0;
        if (word.isContent()) {
            ranked.terms.push_back(termKey(text_->terms[word.term]));
            if (std::uint32_t& seen = lastSeenIn_[word.term]; seen != notInTitle && seen != position) {
                seen = position;
                ranked.titleShare += 1 / titleTerms_;
            }
        }
    }
    ranked.words = std::max(surface.words, unspaced);
    const bool leans = isQuotationMark(characterAt(written, 0)) || sentence.ending == Ending::Question ||
                       cues_->startsWithOpener(words);
    // Without a list of function words, every word counts as content.
    const float density = text_->language == Language::Other
                              ? 0
                              : static_cast<float>(ranked.terms.size()) / static_cast<float>(ranked.words);
    ranked.flaws = (leans ? openerFlaw : 0) + (sentence.ending == Ending::None ? unfinishedFlaw : 0) +
                   (speechFlaw * surface.speechShare) + (bracketFlaw * surface.bracketShare) +
                   (densityFlaw * std::clamp(density - leastDensity, 0.0F, 1.0F));
    ranked.remoteness = remotenessOf(*text_, words, ranked.cues, surface.speechShare > 0);
    return ranked;
}

SentenceDescriber::Surface SentenceDescriber::surfaceOf(std::string_view written) {
    Surface surface;
    std::size_t spoken = 0;
    std::size_t bracketed = 0;
    std::size_t bracketStart = std::string_view::npos;
    speechLeft_ = std::max(speechLeft_ - 1, 0);
    bool inWord = false;
    for (std::size_t at = 0; at < written.size();) {
        const std::size_t start = at;
        const char32_t character = readCharacter(written, at);
        const bool afterWord = std::exchange(inWord, !isSpace(character));
        surface.words += inWord && !afterWord ? 1 : 0;
        spoken += speechLeft_ > 0 ? at - start : 0;
        if (character == '(' || character == '[') {
            bracketStart = std::min(bracketStart, start);
        } else if ((character == ')' || character == ']') && bracketStart != std::string_view::npos) {
            bracketed += at - std::exchange(bracketStart, std::string_view::npos);
        } else if (isQuotationMark(character)) {
            // Which mark opens differs between languages, but an opening one leans on the word after it.
            const bool opens =
                !afterWord && at < written.size() && (character == U'«' || !isSpace(characterAt(written, at)));
            speechLeft_ = opens ? longestSpeech : 0;
        }
    }
    surface.speechShare = static_cast<float>(spoken) / static_cast<float>(written.size());
    surface.bracketShare = static_cast<float>(bracketed) / static_cast<float>(written.size());
    return surface;
}

} // namespace perigist
