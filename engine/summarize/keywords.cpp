#include "summarize/keywords.h"

#include "core/strings.h"
#include "text/unicode.h"
#include "text/word_scanner.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <cmath>

namespace perigist {
namespace {

constexpr std::size_t longestPhrase = 4;
/// Longer "words" are codes or encoded data.
constexpr std::uint32_t longestWord = 48;
/// By number of words. One word is usually too vague, and four are usually more than one thing.
constexpr std::array<float, longestPhrase + 1> lengthWeights{0, 0.45F, 1, 0.95F, 0.55F};
/// A use inside a longer run of content words says less about a phrase than a use on its own.
constexpr float partialUse = 0.3F;
/// The word at which being early is worth half of what it is at the start.
constexpr float earlyHalfLife = 60;

struct Phrase {
    std::span<const Word> words; ///< Its plainest use.
    bool inTitle = false;        ///< Whether `words` are the title's.
    int plainness = -1;
    float uses = 0;
    std::uint32_t firstUse = 0; ///< In words from the start.
    float score = 0;
};

/// Scripts without spaces have no list of function words, and most of theirs are one character.
bool canBeInPhrase(const Word& word) {
    constexpr std::uint32_t longestCharacter = 4;
    return word.isContent() && word.bytes() <= longestWord && (!word.is(Unspaced) || word.bytes() > longestCharacter);
}

/// The few nouns that end like a participle or an adverb.
bool isNounAllTheSame(const Word& word) {
    static const std::vector<Hash> nouns =
        wordForms("assembly subassembly rally tally belly jelly bully folly gully holly butterfly firefly dragonfly "
                  "housefly seabed riverbed "
                  "hotbed testbed deathbed flatbed watershed bloodshed hatred infrared moped");
    return std::ranges::contains(nouns, word.form);
}

/// An English phrase that ends in a participle or an adverb has run on into the verb: "prices dropped sharply".
bool cannotEndPhrase(std::string_view text, const Word& word, Language language) {
    constexpr std::uint32_t shortestDerived = 5;
    if (language != Language::English || word.bytes() < shortestDerived || word.shape == Capitalized) {
        return false;
    }
    const char third = toAsciiLower(text[word.range.end - 3]);
    const char second = toAsciiLower(text[word.range.end - 2]);
    const char last = toAsciiLower(text[word.range.end - 1]);
    const bool adverbLike = std::string_view("paoi").find(third) == std::string_view::npos; // Not "supply", "family".
    return ((second == 'e' && last == 'd' && third != 'e') || (second == 'l' && last == 'y' && adverbLike)) &&
           !isNounAllTheSame(word);
}

class PhraseCounter {
public:
    explicit PhraseCounter(const AnalyzedText& text) : text_(&text), termUses_(text.terms.size()) {
        constexpr std::size_t mostToReserve = 4096;
        numbers_.reserve(std::min(text.words.size(), mostToReserve));
        phrases_.reserve(std::min(text.words.size(), mostToReserve));
    }

    /// Counts the phrases in each run of content words.
    void add(std::span<const Word> words, bool inTitle) {
        const std::string_view text = inTitle ? text_->title : text_->text;
        for (std::size_t begin = 0; begin < words.size();) {
            std::size_t end = begin;
            while (end < words.size() && canBeInPhrase(words[end]) &&
                   (end == begin || words[end].gap != Gap::Punctuation)) {
                ++termUses_[words[end++].term];
            }
            const std::size_t next = std::max(end, begin + 1);
            while (end > begin && cannotEndPhrase(text, words[end - 1], text_->language)) {
                --end;
            }
            addRun(words, begin, end, inTitle);
            begin = next;
        }
    }

    /// With their scores, in the order of first use.
    std::vector<Phrase> take() && {
        for (Phrase& phrase : phrases_) {
            float wordUses = 0;
            for (const Word& word : phrase.words) {
                wordUses += termUses_[word.term];
            }
            const float early = 1 + (1 / (1 + (static_cast<float>(phrase.firstUse) / earlyHalfLife)));
            const float themeShare = std::sqrt(wordUses / static_cast<float>(phrase.words.size()));
            phrase.score = phrase.uses * std::sqrt(themeShare) * early * lengthWeights[phrase.words.size()];
        }
        return std::move(phrases_);
    }

private:
    void addRun(std::span<const Word> words, std::size_t begin, std::size_t end, bool inTitle) {
        const std::string_view text = inTitle ? text_->title : text_->text;
        const auto insideCompound = [&](std::size_t at) {
            return at > 0 && at < words.size() && words[at].gap == Gap::Hyphen &&
                   text[words[at].range.begin - 1] == '-';
        };
        for (std::size_t first = begin; first < end; ++first) {
            Hash key = 0;
            int plainness = inTitle ? 0 : 2;
            for (std::size_t last = first; last < std::min(end, first + longestPhrase) && !insideCompound(first);
                 ++last) {
                key = chainHash(key, text_->terms[words[last].term]);
                plainness += words[last].is(AllCapitals) ? 0 : 2 + static_cast<int>(words[last].is(Lowercase));
                if (insideCompound(last + 1) || cannotEndPhrase(text, words[last], text_->language)) {
                    continue;
                }
                const auto [place, isNew] = numbers_.try_emplace(key, static_cast<std::uint32_t>(phrases_.size()));
                if (isNew) {
                    const auto use = static_cast<std::uint32_t>(inTitle ? 0 : &words[first] - text_->words.data());
                    phrases_.push_back({.firstUse = use});
                }
                Phrase& phrase = phrases_[place->second];
                phrase.uses += first == begin && last + 1 == end ? 1 : partialUse;
                if (plainness > phrase.plainness) {
                    phrase.words = words.subspan(first, last + 1 - first);
                    phrase.inTitle = inTitle;
                    phrase.plainness = plainness;
                }
            }
        }
    }

    const AnalyzedText* text_;
    std::vector<float> termUses_;
    absl::flat_hash_map<Hash, std::uint32_t, KeyIsHash> numbers_;
    std::vector<Phrase> phrases_;
};

std::string spellingOf(const AnalyzedText& text, const Phrase& phrase) {
    const TextRange range{phrase.words.front().range.begin, phrase.words.back().range.end};
    std::string spelling = collapseSpace(range.in(phrase.inTitle ? text.title : text.text));
    for (const std::string_view possessive : {"'s", "’s", "'S"}) {
        if (spelling.ends_with(possessive)) {
            spelling.resize(spelling.size() - possessive.size());
        }
    }
    const bool initials = spelling.size() > 2 && spelling[spelling.size() - 2] == '.' && isAsciiLetter(spelling.back());
    return initials ? spelling + '.' : spelling;
}

} // namespace

bool isNearRepeat(std::span<const TermKey> one, std::span<const TermKey> other) {
    if (one.size() > other.size()) {
        std::swap(one, other);
    }
    return std::ranges::all_of(one, [&](TermKey term) { return std::ranges::contains(other, term); });
}

std::vector<Keyword> findKeywords(const AnalyzedText& text, std::size_t count) {
    PhraseCounter counter(text);
    counter.add(text.titleWords, true);
    const bool hasOwnWords = std::ranges::contains(text.sentences, BlockKind::Paragraph, &Sentence::kind);
    for (const Sentence& sentence : text.sentences) {
        if (sentence.kind != BlockKind::Signature && (sentence.kind != BlockKind::Quotation || !hasOwnWords)) {
            counter.add(text.wordsOf(sentence), false);
        }
    }
    const std::vector<Phrase> phrases = std::move(counter).take();
    std::vector<std::pair<float, std::int64_t>> heap; // The negative index makes the earlier phrase win a tie.
    heap.reserve(phrases.size());
    for (const Phrase& phrase : phrases) {
        heap.emplace_back(phrase.score, phrases.data() - &phrase);
    }
    std::ranges::make_heap(heap);

    std::vector<Keyword> keywords;
    std::vector<TermKey> terms;
    for (; !heap.empty() && keywords.size() < count; heap.pop_back()) {
        std::ranges::pop_heap(heap);
        const Phrase& phrase = phrases[-heap.back().second];
        terms.clear();
        for (const Word& word : phrase.words) {
            terms.push_back(termKey(text.terms[word.term]));
        }
        if (std::ranges::none_of(keywords, [&](const Keyword& taken) { return isNearRepeat(taken.terms, terms); })) {
            keywords.push_back({spellingOf(text, phrase), terms});
        }
    }
    return keywords;
}

} // namespace perigist
