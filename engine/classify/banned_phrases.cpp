#include "classify/banned_phrases.h"

#include "text/stemmer.h"

namespace perigist {
namespace {

/// Copies words into a new text, and gives it only the terms that they use.
class Remainder {
public:
    explicit Remainder(const AnalyzedText& whole)
        : whole_(&whole), text_{whole.text, whole.title, whole.languageCode, whole.language},
          newTerms_(whole.terms.size()) {}

    void addSentence(Sentence sentence, const std::vector<bool>& banned) {
        const std::uint32_t end = sentence.endWord;
        for (std::uint32_t at = sentence.firstWord; at < end; ++at) {
            sentence.firstWord = static_cast<std::uint32_t>(text_.words.size());
            for (; at < end && (banned.empty() || !banned[at]); ++at) {
                text_.words.push_back(kept(whole_->words[at]));
            }
            sentence.endWord = static_cast<std::uint32_t>(text_.words.size());
            if (sentence.wordCount() > 0) {
                text_.sentences.push_back(sentence);
            }
        }
    }

    void addTitle(const std::vector<bool>& banned) {
        for (std::size_t at = 0; at < whole_->titleWords.size(); ++at) {
            if (banned.empty() || !banned[at]) {
                text_.titleWords.push_back(kept(whole_->titleWords[at]));
            }
        }
    }

    AnalyzedText take() && { return std::move(text_); }

private:
    Word kept(Word word) {
        std::optional<TermId>& term = newTerms_[word.term];
        if (!term) {
            term = static_cast<TermId>(text_.terms.size());
            text_.terms.push_back(whole_->terms[word.term]);
        }
        word.term = *term;
        return word;
    }

    const AnalyzedText* whole_;
    AnalyzedText text_;
    std::vector<std::optional<TermId>> newTerms_;
};

} // namespace

BannedPhrases::BannedPhrases(std::span<const std::string> phrases) {
    Stemmer stemmer;
    for (const std::string& phrase : phrases) {
        for (std::size_t language = 0; language < languageCount; ++language) {
            const std::vector<Hash> terms = stemmer.termsOf(phrase, static_cast<Language>(language));
            Hash path = 0;
            for (const Hash& term : terms) {
                path = chainHash(path, term);
                starts_[language][path] |= &term == &terms.back();
            }
        }
    }
}

std::optional<AnalyzedText> BannedPhrases::removedFrom(const AnalyzedText& text) const {
    const std::vector<bool> inText = bannedAmong(text.words, text);
    const std::vector<bool> inTitle = bannedAmong(text.titleWords, text);
    if (inText.empty() && inTitle.empty()) {
        return std::nullopt;
    }
    Remainder remainder(text);
    for (const Sentence& sentence : text.sentences) {
        remainder.addSentence(sentence, inText);
    }
    remainder.addTitle(inTitle);
    return std::move(remainder).take();
}

std::vector<bool> BannedPhrases::bannedAmong(std::span<const Word> words, const AnalyzedText& text) const {
    const auto& starts = starts_[indexOf(text.language)];
    std::vector<bool> banned;
    for (std::size_t first = 0; first < words.size() && !starts.empty(); ++first) {
        Hash path = 0;
        for (std::size_t last = first; last < words.size(); ++last) {
            path = chainHash(path, text.terms[words[last].term]);
            const auto found = starts.find(path);
            if (found == starts.end()) {
                break;
            }
            if (found->second) {
                banned.resize(words.size());
                std::fill_n(banned.begin() + static_cast<std::ptrdiff_t>(first), last + 1 - first, true);
            }
        }
    }
    return banned;
}

} // namespace perigist
