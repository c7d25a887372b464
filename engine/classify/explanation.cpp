#include "classify/explanation.h"

#include "text/ngrams.h"
#include "text/unicode.h"

#include <algorithm>
#include <cmath>

namespace perigist {
namespace {

/// A phrase is shown in place of its words if its own weight is this share of theirs. Longer n-grams count less to
/// begin with, so this is about half of what a phrase as telling as its words gets.
constexpr float leastOwnShare = 0.15F;
/// Weaker phrases than this share of the strongest would only be noise.
constexpr float leastShareOfBest = 0.03F;

/// A function word or a number is ranked by this share of its weight, and is shown only if it weighs heavily.
constexpr float smallWordShare = 0.5F;
constexpr float leastShareIfSmall = 0.2F;

/// The words of the text are numbered first, and then those of the title.
struct Candidate {
    Hash key = 0;
    float weight = 0;
    std::uint32_t length = 0;
    float rank = 0;
    std::vector<std::uint32_t> firstWords;
};

class PhraseFinder {
public:
    PhraseFinder(const AnalyzedText& text, const NgramWeights& weights)
        : text_(&text), weights_(&weights), taken_(text.words.size() + text.titleWords.size()) {
        for (const Sentence& sentence : text.sentences) {
            collect(sentence.firstWord, sentence.endWord);
        }
        collect(static_cast<std::uint32_t>(text.words.size()), static_cast<std::uint32_t>(taken_.size()));
        std::ranges::stable_sort(candidates_, std::greater(), &Candidate::rank);
    }

    Explanation pick(std::size_t count) {
        Explanation explanation;
        for (const Candidate& candidate : candidates_) {
            if (candidate.rank < (word(candidate.firstWords[0]).isContent() ? leastShareOfBest : leastShareIfSmall) *
                                     candidates_[0].rank) {
                continue;
            }
            std::vector<WeighedPhrase>& side = candidate.weight > 0 ? explanation.inFavour : explanation.against;
            if (side.size() < count && isFree(candidate)) {
                side.push_back(take(candidate));
            }
        }
        return explanation;
    }

private:
    [[nodiscard]] const Word& word(std::uint32_t number) const {
        return number < text_->words.size() ? text_->words[number] : text_->titleWords[number - text_->words.size()];
    }

    [[nodiscard]] float weightOf(Hash key) const {
        const auto found = weights_->find(key);
        return found == weights_->end() ? 0 : found->second;
    }

    void collect(std::uint32_t begin, std::uint32_t end) {
        for (std::uint32_t first = begin; first < end; ++first) {
            Hash key = text_->terms[word(first).term];
            float ofWords = weightOf(key);
            add(key, ofWords, first, 1);
            const std::uint32_t limit = std::min<std::uint32_t>(end, first + longestNgram);
            for (std::uint32_t last = first + 1;
                 last < limit && word(first).isContent() && word(last).gap != Gap::Punctuation; ++last) {
                const Hash term = text_->terms[word(last).term];
                key = chainHash(key, term);
                ofWords += weightOf(term);
                const float own = weightOf(key);
                if (word(last).isContent() && own * ofWords >= 0 &&
                    std::abs(own) >= leastOwnShare * std::abs(ofWords)) {
                    add(key, own == 0 ? 0 : own + ofWords, first, last + 1 - first);
                }
            }
        }
    }

    void add(Hash key, float weight, std::uint32_t first, std::uint32_t length) {
        if (weight == 0) {
            return;
        }
        const auto [place, isNew] = numbers_.try_emplace(key, candidates_.size());
        if (isNew) {
            candidates_.push_back(
                {key, weight, length, std::abs(weight) * (word(first).isContent() ? 1 : smallWordShare)});
        }
        candidates_[place->second].firstWords.push_back(first);
    }

    [[nodiscard]] bool isFree(const Candidate& candidate) const {
        return std::ranges::none_of(candidate.firstWords, [&](std::uint32_t first) {
            const auto start = taken_.begin() + first;
            return std::find(start, start + candidate.length, true) != start + candidate.length;
        });
    }

    WeighedPhrase take(const Candidate& candidate) {
        WeighedPhrase phrase{.weight = candidate.weight, .key = candidate.key};
        for (const std::uint32_t first : candidate.firstWords) {
            std::fill_n(taken_.begin() + first, candidate.length, true);
            const TextRange range{word(first).range.begin, word(first + candidate.length - 1).range.end};
            const bool inTitle = first >= text_->words.size();
            if (phrase.text.empty()) {
                phrase.text = collapseSpace(range.in(inTitle ? text_->title : text_->text));
            }
            if (!inTitle) {
                phrase.ranges.push_back(range);
            }
        }
        return phrase;
    }

    const AnalyzedText* text_;
    const NgramWeights* weights_;
    std::vector<bool> taken_;
    std::vector<Candidate> candidates_;
    absl::flat_hash_map<Hash, std::size_t, KeyIsHash> numbers_;
};

} // namespace

Explanation explanationOf(const AnalyzedText& text, const NgramWeights& weights, std::size_t count) {
    return PhraseFinder(text, weights).pick(count);
}

} // namespace perigist
