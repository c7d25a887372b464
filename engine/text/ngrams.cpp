#include "text/ngrams.h"

#include <algorithm>
#include <bit>

namespace perigist {
namespace {

/// A table that holds only positions, and grows only for a huge text. This is the hottest loop of training and
/// classifying.
class NgramCounter {
public:
    NgramCounter(const AnalyzedText& text, std::size_t longest)
        : terms_(&text.terms), hasWordLists_(text.language != Language::Other), longest_(longest),
          slots_(std::bit_ceil(
                     (2 * std::min((text.words.size() + text.titleWords.size()) * (longest - 1), mostToReserve)) + 1),
                 empty) {
        ngrams_.reserve(text.terms.size() + (slots_.size() / 2));
        for (const Hash term : text.terms) {
            ngrams_.push_back({term, 0, 1});
        }
    }

    void add(std::span<const Word> words) {
        for (std::size_t first = 0; first < words.size(); ++first) {
            Ngram& word = ngrams_[words[first].term];
            bool hasContent = tellsTopic(words[first]);
            ++word.count;
            word.hasContent |= hasContent;
            Hash key = word.key;
            const std::size_t most = std::min(longest_, words.size() - first);
            for (std::size_t length = 2; length <= most; ++length) {
                const Word& last = words[first + length - 1];
                key = chainHash(key, (*terms_)[last.term]);
                hasContent |= tellsTopic(last);
                count({key, 1, static_cast<std::uint8_t>(length), hasContent});
            }
        }
    }

    std::vector<Ngram> take() && { return std::move(ngrams_); }

private:
    static constexpr std::uint32_t empty = ~0U;
    static constexpr std::size_t mostToReserve = 1U << 19U; ///< A huge text repeats itself too much to guess.

    /// In a language without a list of function words, the shortest words stand in for them.
    [[nodiscard]] bool tellsTopic(const Word& word) const {
        return word.isContent() && (hasWordLists_ || word.bytes() > 3);
    }

    /// The one that has this key, or else the one for it.
    [[nodiscard]] std::uint32_t& slotOf(Hash key) {
        const std::size_t mask = slots_.size() - 1;
        std::size_t slot = key & mask;
        while (slots_[slot] != empty && ngrams_[slots_[slot]].key != key) {
            slot = (slot + 1) & mask;
        }
        return slots_[slot];
    }

    void count(const Ngram& ngram) {
        std::uint32_t& slot = slotOf(ngram.key);
        if (slot != empty) {
            ++ngrams_[slot].count;
            return;
        }
        slot = static_cast<std::uint32_t>(ngrams_.size());
        ngrams_.push_back(ngram);
        if (2 * (ngrams_.size() - terms_->size()) > slots_.size()) {
            grow();
        }
    }

    void grow() {
        slots_.assign(4 * slots_.size(), empty);
        for (std::size_t place = terms_->size(); place < ngrams_.size(); ++place) {
            slotOf(ngrams_[place].key) = static_cast<std::uint32_t>(place);
        }
    }

    const std::vector<Hash>* terms_;
    bool hasWordLists_;
    std::size_t longest_;
    std::vector<std::uint32_t> slots_;
    std::vector<Ngram> ngrams_;
};

} // namespace

std::vector<Ngram> countNgrams(const AnalyzedText& text, int longest) {
    NgramCounter counter(text, static_cast<std::size_t>(std::clamp(longest, 1, longestNgram)));
    for (const Sentence& sentence : text.sentences) {
        counter.add(text.wordsOf(sentence));
    }
    counter.add(text.titleWords);
    return std::move(counter).take();
}

} // namespace perigist
